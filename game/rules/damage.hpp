// The damage arithmetic:
//
//     each kind:  max(0, flat * max(0, 1 + sum of increased) * product of max(0, 1 + more))
//                 * (1 - resistance)
//     total    -> shield -> armour: max(0, rest - flat) * (1 - resist) -> hull
#pragma once

#include "game/model/components.hpp"

#include <span>

namespace carom {

// Modifiers with one reason are merged. A list that is full merges across reasons, which leaves the sum as it
// is. Only if no two are alike is one dropped, which is always of a single kind, and the answer is then
// false.
bool add_modifier(Damage& damage, const Modifier& modifier);

Damage flat_damage(std::span<const KindAmount> amounts, OriginId reason);

// The sum over kinds after resistances, which may be null. Each kind's working goes in `breakdown`, if any.
Fixed total_damage(const Damage& damage, const Resistances* resistances = nullptr,
                   Breakdown* breakdown = nullptr);

// The hull at the next of so many evenly spaced notches, or nothing if none is left.
Fixed notch_below(const Health& health, int notches);

// Where `total` goes. It is rounded once, after armour. The shield may be null.
Wound divide_wound(Fixed total, const Shield* shield, const Armour& armour, const Health& health);

} // namespace carom
