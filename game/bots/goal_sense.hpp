// What a room's goals are worth to a bot, in points.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/ids.hpp"

#include <vector>

namespace carom {

// The tiles of the pieces that no shot can touch. Each has to be brought together with the lantern.
std::vector<Tile> errands(const ecs::World& world);

// For progress made, and for errands that are nearer to being done.
double goal_points(const ecs::World& world);

// How much nearer the hero would bring the nearest errand by standing here.
double errand_footing(const ecs::World& world, Tile tile);

} // namespace carom
