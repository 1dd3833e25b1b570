// Making creatures: fresh ones, copies, and one kind out of another.
#pragma once

#include "game/rules/arrival.hpp"

namespace carom {

using SpawnScope = ArrivalScope::With<const Build, Party, Creature, Health>;

struct Entrance {
    CreatureId kind;
    Tile tile;
    Direction facing = Direction::e;
    SideId side; // none for the kind's own
    Ticks delay; // before it may first act
    std::optional<Ticks> lifespan;
};

// None if the tile is not free. The creature gets its boons, and its `on_spawn` commands wait for the caller.
Entity spawn_creature(const SpawnScope& combat, const Entrance& entrance);

// A kind as it would appear now, with the figures that its boons give it, and the runes of the piece that is
// named. The hero's weapon is its spark.
struct BuiltKind {
    CreatureDef kind; // a copy, so `id_of` does not know it
    int weapon_tier = 0;
};
BuiltKind as_built(const ecs::World& world, PieceName name);

// The free tile nearest to `tile` for a creature that a hook makes. The search counts as work.
std::optional<Tile> room_near(const Combat& combat, Tile tile);

// A copy of a living or Dying creature on the nearest free tile, with its present abilities, its home side,
// an orb if it holds one, and what is left of its lifespan.
void replicate(const Combat& combat, const command::Replicate& order);

// Makes it a fresh creature of a random other kind, apart from its handle, tile, facing and fraction of hull,
// and what binds it: its home side, a charm, its orb and its lifespan. Bosses, the hero and the lantern keep
// their shapes.
void polymorph(const Combat& combat, Entity creature);

// The same for a named kind, whole unless it keeps its wounds. Only the hero and the lantern cannot.
void become(const Combat& combat, const command::Become& order);

// Gives a living creature the figures of a fresh one of its kind. It keeps its side, its statuses, its shares
// of hull and shield, what it has used of its abilities and runes, and what it is doing.
void refresh(const Combat& combat, Entity creature);

// Gives a boon to a creature that is already there, if it fits.
void apply_boon(const SpawnScope::With<const ecs::AnyComponent>& combat, Entity creature, const Boon& boon);

// Adds a rune in priority order. One that is already there gains the tiers, up to its most, and its uses
// back. A full list takes no new ones, and the answer is then false.
bool add_rune(const Content& content, RuneList& runes, RuneId rune, int tier);

} // namespace carom
