// All that an editor needs to carry on with a piece of work, in the form in which a draft is stored.
#pragma once

#include "game/workshop/mod_file.hpp"

namespace carom {

struct RoomWork {
    static constexpr std::string_view kind = "room";

    RoomDraft draft;
    RoomCaption caption{"my_room"};
    std::string mod; // the name of the one to save into, if it has one
    std::vector<std::string> solution;
    ModWriter writer;

    [[nodiscard]] const std::string& name() const { return caption.id; }
    // Whether an editor can take it, which a damaged file's may not be.
    [[nodiscard]] bool sound() const;
};
CAROM_REFLECT(RoomWork, draft, caption, mod, solution, writer)

struct SpriteWork {
    static constexpr std::string_view kind = "sprite";

    std::string id = "my_sprite";
    std::string mod;
    std::vector<std::array<std::uint32_t, std::size_t{sprite_size} * sprite_size>> pixels; // of each frame
    ModWriter writer;

    [[nodiscard]] const std::string& name() const { return id; }
    [[nodiscard]] bool sound() const { return !pixels.empty() && pixels.size() <= most_sprite_frames; }
    [[nodiscard]] SpriteFrames frames() const;
    void set_frames(const SpriteFrames& frames);
};
CAROM_REFLECT(SpriteWork, id, mod, pixels, writer)

} // namespace carom
