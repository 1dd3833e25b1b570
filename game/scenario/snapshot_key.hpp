// A scenario's `snapshot`: an exact world, for when a map and a legend cannot tell the whole story.
// Internal to game/sim/scenario.
#pragma once

#include "game/scenario/room.hpp"

namespace carom::detail {

// If the file has a snapshot, it takes the place of `world`, which was built from the map. The legend then
// only names the creatures, so whatever disagrees with the snapshot, or would be lost to it, is a problem.
void apply_snapshot(const data::Document& document, const Content& content, ecs::World& world, Room& room);

} // namespace carom::detail
