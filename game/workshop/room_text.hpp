// A painted room as TOML, laid out as the game's own arenas and puzzles are. Each draft is as `as_saved`
// gives it.
#pragma once

#include "game/workshop/room_draft.hpp"

namespace carom {

struct RoomCaption {
    std::string id;
    std::string title;
    std::string note; // an arena's flavour, or a puzzle's hint
};

struct ParSolution {
    std::vector<std::string> words;
    std::optional<int> par; // its turns, if no shorter one exists
};

// Both throw data::BadInput if the room has more different things than there are letters for.
std::string arena_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption);
std::string puzzle_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption,
                        const std::optional<ParSolution>& solution = {});

} // namespace carom
