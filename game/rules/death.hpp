// The ways in which a creature leaves the arena.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

// The one way to die. It marks the creature Dying, frees its tile, pays the reward, gives back what it stole
// and runs `on_death`; on a creature that is already Dying it does nothing. The `death` step removes the
// entity.
void kill(const Combat& combat, Entity victim, DeathCause cause, const Source& killer);

// Removing a creature runs no hooks.
using RemovalScope = Arena::Scope::With<Occupancy, ecs::Structure, ecs::Appends<EventLog>>;

// Removes a living creature at once, with no death and no reward.
void vanish(RemovalScope scope, Entity creature, EventSerial cause = 0);

// Removes a Dying creature, leaving its wreck if it has one.
void clear_away(RemovalScope scope, Entity dead);

} // namespace carom
