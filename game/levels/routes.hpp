// From one arena to the next: the routes on offer, and setting up the one that was taken.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"
#include "game/model/run.hpp"

#include <vector>

namespace carom {

// The routes to arena number `arena`, each with a different perk. The first arena has one, with none.
std::vector<Route> roll_routes(const Content& content, std::uint64_t seed, int arena);

// Lays out `Run::route` as the next arena, restocks the hero and starts the fight. The lantern keeps its
// wounds.
void enter_arena(ecs::World& world);

} // namespace carom
