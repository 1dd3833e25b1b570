// The steps of a tick, one file each. Their parameter types are all that the schedule knows of what they
// touch.
//
// A step with a CombatScope can run hooks, which queue commands. If it also has a Cascade, it carries them
// out as it goes. Otherwise turn_schedule() gives it a settle point.
#pragma once

#include "engine/ecs/query.hpp"
#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/cascade.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/death.hpp"
#include "game/rules/dry_run.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/walking.hpp"

namespace carom {

// The free adjustments that the hero has planned.
void adjust_system(ecs::Res<const HeroTurn> turn, AdjustScope combat);

// The hero's intent. Each takes it only if it is its own kind.
void move_system(ecs::Res<HeroTurn> turn, Arena arena, Walking walking, ecs::Scope<WeaponInput> weapons);

using ItemScope = CombatScope<const HeroGear, Body, Purse>;
void item_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, ItemScope combat, Cascade cascade);

using ThrowScope = CombatScope<const Trap, Body, Occupancy, ecs::Structure>;
void throw_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, ThrowScope combat, Cascade cascade);

using SummonScope = SpawnScope::With<Pieces>;
void summon_system(ecs::Res<HeroTurn> turn, ecs::Res<const Adjustments> adjustments, SummonScope combat);

// Creatures that are due decide, walk, and set their triggers.
using Minds =
    ecs::Scope<Mind, Health, WeaponInput, WeaponHand, FlowField, DryRunMemory, ecs::Appends<EventLog>>;
void ai_system(Arena arena, Walking walking, Minds minds);

// Those who walked meet what lies on their new tiles.
void trap_system(ecs::Res<Footfalls> footfalls, ArrivalScope combat, Cascade cascade);

// Idle weapons look for foes and start to wind up.
using TargetingScope = CombatScope<Body, WeaponHand, WeaponInput, Abilities, DryRunMemory>;
void targeting_system(TargetingScope combat);

// Weapons whose warm-up is over attack.
using FireScope = CombatScope<const Flight, WeaponHand, Abilities, ecs::Structure>;
void fire_system(FireScope combat, Cascade cascade);

// Shots fly until they meet something.
void projectile_system(ecs::Res<Contacts> contacts, CombatScope<Flight, Shot> combat);

// Shots that met something hit it, and fly on.
using HitParts = Arena::Scope::With<const Flight, const Shot>;
void collision_system(ecs::Res<Contacts> contacts, HitParts parts, Cascade cascade);

void shield_system(ecs::Res<const Clock> clock, ecs::Query<Shield> shields);

void pool_system(CombatScope<Pool, Occupancy, ecs::Structure> combat, Cascade cascade);

// Runs the reactions that were put off until now, and then `on_turn` hooks.
void ability_system(CombatScope<Abilities, DelayedReactions> combat, Cascade cascade);

void status_system(StatusScope combat, Cascade cascade);

// Removes the dead, and whatever else has had its time.
using DeathScope = RemovalScope::With<SmashedPanes, const Dying, const Lifespan, const Wreck, Worklist>;
void death_system(DeathScope scope);

// Brings each wave in on its clock, or sooner if the room is empty, and ends the arena. A sandbox never ends.
using WaveScope = ecs::Scope<const Rulebook, const Creature, const HeroTurn, const Party, Run, Waves, Pack,
                             Build, HeroGear, Pieces, Adjustments, Goals>;
using NewcomerScope = SpawnScope::With<const ecs::AnyComponent>;
void waves_system(NewcomerScope combat, WaveScope scope, Cascade cascade);

// Turns experience into levels, and each level into a queued crate.
void level_system(ecs::Scope<const Rulebook, const Purse, Levels, ecs::Appends<EventLog>> scope);

} // namespace carom
