// A painted room brought to life: to look at, to play and to solve. Each draft is as `as_saved` gives it, and
// playing and solving go through the text that saving would write, so what is tried is what is saved.
#pragma once

#include "game/history/session.hpp"
#include "game/scenario/scenario.hpp"
#include "game/workshop/room_text.hpp"

namespace carom {

// `loaded`, which is from `sources`, with the `[content]` of the file that a puzzle was opened from. The rest
// of the workshop takes its content in this form. Throws data::BadInput.
std::shared_ptr<const Content> content_for(const Sources& sources, std::shared_ptr<const Content> loaded,
                                           const RoomDraft& draft);

// Any draft, even one with a fault, as a world to draw. `content` must outlive it.
ecs::World world_to_show(const Content& content, const RoomDraft& draft);

// An unranked run that begins in the arena. Its seed is the first from `seed` on that does not flip the room.
// Throws data::BadInput.
Session arena_session(const Sources& sources, const Content& content, const RoomDraft& draft,
                      std::uint64_t seed);

// Throws data::BadInput.
Scenario puzzle_scenario(const Sources& sources, const std::shared_ptr<const Content>& content,
                         const RoomDraft& draft);

} // namespace carom
