// The steps of a tick, one file each. Their parameter types are all that the schedule knows of what they
// touch.
#pragma once

#include "game/model/run.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/walking.hpp"

namespace carom {

// The hero's intent. Each takes it only if it is its own kind.
void move_system(ecs::Res<HeroTurn> turn, Arena arena, Walking walking, ecs::Scope<WeaponInput> weapons);
void item_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, Combat combat);
void throw_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, Combat combat);
void summon_system(ecs::Res<HeroTurn> turn, Combat combat);

// Creatures that are due decide, walk, and set their triggers.
using Minds = ecs::Scope<Mind, Health, WeaponInput, WeaponHand, FlowField, ecs::Appends<EventLog>>;
void ai_system(Arena arena, Walking walking, Minds minds);

// Those who walked meet what lies on their new tiles.
void trap_system(Combat combat);
// Idle weapons look for foes and start to wind up.
void targeting_system(Combat combat);
// Weapons whose warm-up is over attack.
void fire_system(Combat combat);
// Shots fly until they meet something.
void projectile_system(ecs::Res<Contacts> contacts, Combat combat);
// Shots that met something hit it, and fly on.
void collision_system(ecs::Res<Contacts> contacts, Combat combat);
void shield_system(ecs::Res<const Clock> clock, ecs::Query<Shield> shields);
void pool_system(Combat combat);
// Runs `on_turn` hooks.
void ability_system(Combat combat);
void status_system(Combat combat);
// Removes the dead, and whatever else has had its time.
void death_system(Combat combat);

// Brings each wave in on its clock, or sooner if the room is empty, and ends the arena. A sandbox never ends.
using WaveScope = ecs::Scope<const HeroTurn, Run, Waves, Pack, Build>;
void waves_system(Combat combat, WaveScope scope);
// Turns experience into levels, and each level into a queued crate.
void level_system(ecs::Scope<const Rulebook, const Purse, Levels, ecs::Appends<EventLog>> scope);

} // namespace carom
