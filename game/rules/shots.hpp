// Making shots and putting them in the air.
#pragma once

#include "game/rules/combat.hpp"

#include <span>

namespace carom {

// A shot of `weapon` from the centre of a tile, with the weapon's own damage and runes. A lob comes down
// `aim` away.
NewShot make_shot(const Content& content, WeaponId weapon, const Source& source, Tile from, Offset aim);

// The shot that a creature looses at one of its weapon's angles, with its tier and its own runes.
NewShot shot_of(const HookRunner& hooks, const Actor& shooter, WeaponId weapon, Offset aim, int angle = 0);
NewShot spark_of(const HookRunner& hooks, WeaponId weapon, Direction lane);
// What a spirit's weapon of this tier adds.
void add_tier_bonus(const Content& content, Damage& damage, int tier, OriginId reason);

// Fine units a tick, for a speed in tiles a turn. Never zero, so that every shot runs out of range.
std::int32_t speed_in_units(Fixed tiles_a_turn);

// A copy of a shot in flight, setting out from the centre of its tile.
NewShot copy_shot(const Flight& flight, const Shot& shot, Offset direction);
// A copy is not split again, so that a turn has few lines.
bool may_copy(const Shot& shot);

// So that it does not meet this body again before it changes direction. `body` may be none.
void remember_passing(Shot& shot, Entity body);

// Up to a multiplier of 99. The first `reason` is the one that a hit gives for all of it.
void raise_multiplier(Shot& shot, int amount, OriginId reason);
// Makes a level shot fly the rest of its way at once.
void hurry(Flight& flight);

// Adds runes to a shot, and logs an overflow if it cannot hold them all.
void give_runes(const HookRunner& hooks, Shot& shot, std::span<const RuneSlot> runes);

// Whether the weapon or any rune has a hook at this point.
bool shot_has_hook(const Content& content, const Shot& shot, HookPoint point);

// Puts a shot in its lane, and runs `on_fire` for a fresh one. It will not hit the body on its first tile.
// The answer is false for one that cannot be launched.
bool make_ready(const HookRunner& hooks, NewShot& shot);
// Makes a shot ready and spawns it. An instant shot flies when the caller settles.
void launch(const CombatScope<const Flight, ecs::Structure>& combat, NewShot shot);

} // namespace carom
