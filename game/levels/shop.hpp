// What is for sale between arenas, and the relics that an elite arena or a boss leaves.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/run_content.hpp"

#include <vector>

namespace carom {

std::vector<Ware> stock_shop(const ecs::World& world);

// Relics that the run lacks, free of charge. Empty if it has them all.
std::vector<Ware> roll_spoils(const ecs::World& world);

// What an `upgrade` gives.
Boon upgrade_of(const RunContent& content, CreatureId spirit);

// Gives the hero a ware that has been paid for.
void deliver(ecs::World& world, const Ware& ware);

} // namespace carom
