// What the workshop saves into a mod. A file is made in memory and checked with the rest of the content
// first, so that saving cannot break a mod. A file that is there already is changed only where the work has
// been.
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
    std::string entry; // which piece of work it is for, such as "arena.den"
    std::string work;  // the workshop's text for that alone

    [[nodiscard]] std::filesystem::path whole_path() const { return std::filesystem::path(mod) / path; }
    bool operator==(const ModFile&) const = default;
};
CAROM_REFLECT(ModFile, mod, path, text, entry, work)

// These four throw data::BadInput. `last` is the file that the work was last opened from or saved to. If it
// is saved there again, only what has changed since is written, so that edits made by hand meanwhile stay.

// The folder of the loaded mod of this name, or else one within `mods_folder`.
std::string folder_of_mod(const Sources& sources, const std::string& name, const std::string& mods_folder);

// An arena or a sprite that one of the mod's files has already is changed there.
ModFile arena_file(const Sources& sources, const Content& content, const std::string& mod,
                   const RoomDraft& draft, const RoomCaption& caption, const ModFile& last = {});
ModFile puzzle_file(const Sources& sources, const std::shared_ptr<const Content>& content,
                    const std::string& mod, const RoomDraft& draft, const RoomCaption& caption,
                    const std::optional<ParSolution>& solution, const ModFile& last = {});
ModFile sprite_file(const Sources& sources, const Palette& palette, const std::string& mod,
                    const std::string& id, const SpriteFrames& frames, const ModFile& last = {});

// Writes the files of one piece of work.
struct ModWriter {
    // Whether something else is in the file's place: anything but the same text, or what this last wrote
    // there. Throws data::BadInput if that cannot be read.
    [[nodiscard]] bool would_replace(const ModFile& file) const;
    // What it replaces is first copied to a name that nothing else has, which is returned. Throws
    // data::BadInput and data::WriteFailed.
    std::optional<std::filesystem::path> write(const ModFile& file);

    ModFile last; // it has no `text` if it was only opened
};
CAROM_REFLECT(ModWriter, last)

} // namespace carom
