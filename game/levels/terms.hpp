// What kits, relics and the difficulty ladder do to a run.
#pragma once

#include "engine/ecs/scope.hpp"
#include "game/model/content.hpp"
#include "game/model/event_log.hpp"
#include "game/model/machine.hpp"
#include "game/model/pieces.hpp"
#include "game/model/run_content.hpp"

namespace carom {

// The base terms, the kit's, and those of each rung climbed, act reached and relic held, added up.
Terms terms_of(const RunContent& content, const Run& run);

// Carries out the part of `terms` that happens once. The rest is read through `terms_of` when it matters.
void accept_terms(ecs::World& world, const Terms& terms);

// Only the part that changes how a fight goes: the laws, the panes, the spark and the boons.
void accept_rules(ecs::World& world, const Terms& terms);
void add_gear(ecs::Scope<const Rulebook, const Party, HeroGear, Pieces> scope, const Terms& terms);
// Whether a crate or a shop may offer one more piece of this kind.
bool has_room_for(const ecs::World& world, CreatureId piece);
void gain_piece(ecs::World& world, CreatureId kind);

// Adds to the purse, with an event that says why.
using PayScope = ecs::Scope<const Party, const Body, Purse, ecs::Appends<EventLog>>;
void pay_coin(PayScope scope, int coin, Earning why);

// Refills every wand and throwable, and mends what was shattered.
void restock(Pack& pack);

// Adds an item to the pack, with the extra charges that the run's terms give.
void acquire(ecs::World& world, ItemId item);

// Gives back a share of the lantern's whole hull.
void mend_lantern(ecs::World& world, Fixed share);

// `amount`, increased by a share and rounded to the nearest whole number, but never below 1.
int increased(int amount, Fixed share);

} // namespace carom
