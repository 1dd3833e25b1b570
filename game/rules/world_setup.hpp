// Making a world and putting things in it, outside any tick: for arenas, scenarios and loading.
#pragma once

#include "engine/ecs/registry.hpp"
#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"
#include "game/model/map.hpp"
#include "game/model/resources.hpp"

namespace carom {

// Every component and resource of the game.
const ecs::Registry& game_registry();

// An empty world with no map. `content` and `registry` must outlive it and its copies.
ecs::World make_world(const Content& content, const ecs::Registry& registry = game_registry());

// Removes every entity and lays a new floor. The clock, pack, purse, build and dice stay as they are, and
// every piece is back in hand.
void reset_arena(ecs::World& world, Map map);

// Each gives none if the tile will not take it. A creature gets its boons and runs its `on_spawn`, and the
// hero and the lantern join the Party. If a piece of its kind is in hand, it is that piece.
Entity place_creature(ecs::World& world, CreatureId kind, Tile tile, Direction facing = Direction::e);
Entity place_trap(ecs::World& world, TrapId kind, Tile tile);
Entity place_pool(ecs::World& world, PoolId kind, Tile tile);

// Adds a boon to the Build, and gives it to the creatures already there that it fits.
void grant_boon(ecs::World& world, const Boon& boon);

// What the components say is on each tile. The world is sound.
Occupancy occupancy_of(const ecs::World& world);

// Rebuilds what is derived from the map and components, after they were loaded or edited. The world is sound.
void rebuild_indexes(ecs::World& world);

} // namespace carom
