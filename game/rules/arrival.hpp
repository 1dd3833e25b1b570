// Coming onto a tile, in any way. Commands added by hooks wait for the caller.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

enum class Arrival : std::uint8_t {
    step,       // it walks round the traps of its own side
    landing,    // it was pushed or teleported, or has lost its wings, and springs any trap
    appearance, // by a summons, a gate or a split, none of which springs a trap
};

using ArrivalScope =
    CombatScope<const Trap, const Pool, const Wreck, Occupancy, Purse, Abilities, ecs::Structure>;

// The creature meets what lies on its tile, and runs its `on_arrive`.
void arrive(const ArrivalScope& combat, Entity creature, Arrival arrival);

// Takes a walker out of its place in Footfalls, lets it arrive and runs its `on_step`.
void finish_step(const ArrivalScope& combat, Entity& footfall);

} // namespace carom
