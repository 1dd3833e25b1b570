// Damage as data: a list of modifiers, each with its reason, and the record of how one wound was worked out.
#pragma once

#include "engine/core/small_vector.hpp"
#include "game/model/ids.hpp"

#include <vector>

namespace carom {

enum class Operation : std::uint8_t { flat, increased, more };
CAROM_REFLECT_ENUM(Operation, flat, increased, more)

struct Modifier {
    Fixed value;
    Operation operation = Operation::flat;
    DamageKindId kind; // `increased` and `more` with no kind apply to every kind
    OriginId reason;
};
CAROM_REFLECT(Modifier, value, operation, kind, reason)

struct Damage {
    [[no_unique_address]] SmallVector<Modifier, 1, 24> modifiers;
};
CAROM_REFLECT(Damage, modifiers)

// How a wound arrives. A `retort` is dealt by a hook in answer to another wound, as thorns are.
enum class Delivery : std::uint8_t { shot, blow, zap, thrown, burst, trap, pool, status, retort };
CAROM_REFLECT_ENUM(Delivery, shot, blow, zap, thrown, burst, trap, pool, status, retort)

// Where one wound went.
struct Wound {
    Fixed total;    // after resistances
    Fixed shield;   // absorbed by the shield
    Fixed armour;   // stopped by armour, or at a notch
    Fixed hull;     // taken from the hull
    Fixed overkill; // left over when the hull ran out

    [[nodiscard]] constexpr Fixed taken() const { return shield + hull; }
};
CAROM_REFLECT(Wound, total, shield, armour, hull, overkill)

// Everything that made one damage number.
struct Breakdown {
    struct Kind {
        DamageKindId kind;
        Fixed before_resistance;
        Fixed resistance;
        Fixed amount;
    };

    Damage damage;
    std::vector<Kind> kinds;
    Wound wound;
    bool invulnerable = false;
    Fixed past_the_notch; // of what armour stopped
};

} // namespace carom
