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
CAROM_REFLECT(RoomCaption, id, title, note)

struct ParSolution {
    std::vector<std::string> words;
    std::optional<int> par; // its turns, if no shorter one exists
};

// These throw data::BadInput if the room has more different things than there are letters for.
std::string arena_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption);
// A puzzle from a file is that file's text, changed only where the draft has been. For as long as the room is
// the same, its own solution and par stand unless `solution` has more to say.
std::string puzzle_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption,
                        const std::optional<ParSolution>& solution = {});
// The keys and tables of a puzzle that painting can change.
std::string painted_keys(const Content& content, const RoomDraft& draft);
// "kill the orc and every rat". Where only some of a kind must die, their tiles tell them apart.
std::string goal_of(const Content& content, const RoomDraft& draft);

} // namespace carom
