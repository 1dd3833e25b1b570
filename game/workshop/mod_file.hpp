// What the workshop saves into a mod. A file is made in memory and checked with the rest of the content
// first, so that saving cannot break a mod.
#pragma once

#include "game/content/sources.hpp"
#include "game/workshop/room_text.hpp"
#include "game/workshop/sprite_draft.hpp"

#include <filesystem>
#include <memory>

namespace carom {

struct ModFile {
    std::string mod;  // its folder
    std::string path; // within that
    std::string text;

    [[nodiscard]] std::filesystem::path whole_path() const { return std::filesystem::path(mod) / path; }
    bool operator==(const ModFile&) const = default;
};

// These four throw data::BadInput.

// The folder of the loaded mod of this name, or else one within `mods_folder`.
std::string folder_of_mod(const Sources& sources, const std::string& name, const std::string& mods_folder);

ModFile arena_file(const Sources& sources, const Content& content, const std::string& mod,
                   const RoomDraft& draft, const RoomCaption& caption);
ModFile puzzle_file(const Sources& sources, const std::shared_ptr<const Content>& content,
                    const std::string& mod, const RoomDraft& draft, const RoomCaption& caption,
                    const std::optional<ParSolution>& solution);
// If one of the mod's files has the sprite already, it is changed there.
ModFile sprite_file(const Sources& sources, const Palette& palette, const std::string& mod,
                    const std::string& id, const SpriteFrames& frames);

// Writes the files of one piece of work.
class ModWriter {
public:
    // Whether something else is in the file's place: anything but the same text, or what this last wrote
    // there. Throws data::BadInput if that cannot be read.
    [[nodiscard]] bool would_replace(const ModFile& file) const;
    // What it replaces is first copied to a name that nothing else has, which is returned. Throws
    // data::BadInput and data::WriteFailed.
    std::optional<std::filesystem::path> write(const ModFile& file);

private:
    ModFile last_;
};

} // namespace carom
