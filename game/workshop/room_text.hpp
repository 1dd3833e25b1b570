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

// A shortest way to solve a puzzle.
struct ParSolution {
    int turns = 0;
    std::vector<std::string> words;
};

// Both throw data::BadInput if the room has more different things than there are letters for.
std::string arena_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption);
std::string puzzle_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption,
                        const std::optional<ParSolution>& solution = {});

} // namespace carom
