// Seeded rooms and inputs for property tests, drawn from all of the shipped content.
#pragma once

#include "engine/core/random.hpp"
#include "game/model/map.hpp"
#include "game/sim/simulation.hpp"

#include <vector>

namespace carom::test {

// The shipped creatures with this role.
std::vector<CreatureId> kinds_of(Role role);

// Strewn with walls, chasms and mirrors. All of its floor is connected, and there is at least half a room of
// it.
Map random_map(Random& dice, int width, int height);

// A world on this map, with nothing in it.
ecs::World empty_room(Map map);

Tile random_free_tile(const ecs::World& world, Random& dice);
Entity place_at_random(ecs::World& world, CreatureId kind, Random& dice);

// Up to `most` different runes, of any tier.
std::vector<RuneSlot> random_runes(Random& dice, int most);

// A sturdy hero with every item, a kit's rule and relics; a lantern, panes and spirits; runes in the spark
// and the spirits; foes of any act, and traps.
ecs::World random_fight(std::uint64_t seed, int width = 14, int height = 10);

// An intent that `simulation` accepts. The hero is ready.
Intent random_intent(const Simulation& simulation, Random& dice);

} // namespace carom::test
