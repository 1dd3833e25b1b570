// Lanes that are painted faintly on the floor, where the forecast has no line to show.
#pragma once

#include "game/rules/dry_run.hpp"
#include "game/view/stage/frame.hpp"

#include <vector>

namespace carom::view::detail {

using Lane = std::vector<LaneStep>;

// The lanes out of a spirit on this tile, in the room as it is.
std::vector<Lane> lanes_served(const ecs::World& world, CreatureId kind, Tile tile, Direction facing);

// In the scenery pass: the lanes of a spirit that is being aimed and, while there is no forecast, those that
// foes are winding up to shoot down.
void draw_lane_hints(const Frame& frame);

} // namespace carom::view::detail
