// What lies ahead of a translated run: its routes, wares and waves, as today's content has them.
#pragma once

#include "engine/ecs/world.hpp"

#include <string>
#include <vector>

namespace carom::migrations {

// Fills the gaps that translation left in the run, so that it is sound again.
void mend_routes_and_offers(ecs::World& world, std::vector<std::string>& conversions);

// Coming waves that are clearly heavier than those of today's battle give way to them. The world is sound.
void reroll_waves(ecs::World& world, std::vector<std::string>& conversions);

} // namespace carom::migrations
