// What lies on the floor: traps, pools, wrecks and raised mirrors. Commands added by hooks wait for the
// caller.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

// None unless the tile is floor with no trap. It can be set off from `armed_at`.
Entity lay_trap(const Combat& combat, TrapId kind, Tile tile, const Source& layer, Tick armed_at);

// Sets off the trap on a tile, if there is one. The trap is spent before it bursts, so chains end, and each
// burst starts a fresh count of event waves.
void detonate_at(const CombatScope<const Trap, Occupancy, ecs::Structure>& combat, Tile tile);

// None unless the tile is floor. It replaces a pool of another kind, and renews one of its own.
Entity spill_pool(const Combat& combat, const command::SpawnPool& order, const Source& source);
void run_pool_hook(const HookRunner& hooks, const Pool& pool, HookPoint point);
void dry_pool(const CombatScope<const Pool, Occupancy, ecs::Structure>& combat, Entity pool);

// Gives the hero the coin in the wrecks on one tile or, with none, in every wreck.
void collect_wrecks(const CombatScope<const Wreck, Purse, ecs::Structure>& combat, std::optional<Tile> only);

// Raises a wall on bare floor where it cuts no way off, or takes down one that is not on the map's edge.
void set_wall(const Combat& combat, Tile tile, bool raised);

// Turns a mirror, or raises one on empty floor where it cuts no way off.
void raise_mirror(const Combat& combat, Tile tile);

} // namespace carom
