// Making shots and putting them in the air.
#pragma once

#include "game/rules/combat.hpp"

#include <span>

namespace carom {

// A shot of `weapon` from the centre of a tile, with the weapon's own damage and runes. A lob comes down
// `aim` away.
NewShot make_shot(const Content& content, WeaponId weapon, const Source& source, Tile from, Offset aim);

// Fine units a tick, for a speed in tiles a turn. Never zero, so that every shot runs out of range.
std::int32_t speed_in_units(Fixed tiles_a_turn);

// A copy of a shot in flight, setting out from the centre of its tile.
NewShot copy_shot(const Flight& flight, const Shot& shot, Offset direction);
// Under the law of lanes, a copy of a copy makes no more. In a machine they would multiply until the tick's
// work ran out.
bool may_copy(const Arena& arena, const Shot& shot);

// Adds runes to a shot, and logs an overflow if it cannot hold them all.
void give_runes(const HookRunner& hooks, Shot& shot, std::span<const RuneSlot> runes);

// Whether the weapon or any rune has a hook at this point.
bool shot_has_hook(const Content& content, const Shot& shot, HookPoint point);

// Runs `on_fire` for a fresh shot and spawns it. It will not hit the body on its first tile. An instant shot
// flies when the caller settles.
void launch(const CombatScope<const Flight, ecs::Structure>& combat, NewShot shot);

} // namespace carom
