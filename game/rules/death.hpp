// The ways in which a creature leaves the arena.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

// The one way to die. It marks the creature Dying, frees its tile, pays the reward, gives back what it stole
// and runs `on_death`; on a creature that is already Dying it does nothing. The `death` step removes the
// entity.
void kill(const Combat& combat, Entity victim, DeathCause cause, const Source& killer);

// Removes a living creature at once, with no death and no reward.
void vanish(const Combat& combat, Entity creature);

// Removes a Dying creature, leaving its wreck if it has one.
void clear_away(const Combat& combat, Entity dead);

} // namespace carom
