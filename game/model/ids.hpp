// The names that the rest of the model is built from: an id type for each content table, and the length of a
// turn.
#pragma once

#include "engine/core/fixed.hpp"
#include "engine/core/id.hpp"
#include "engine/core/time.hpp"
#include "engine/ecs/entity.hpp"
#include "engine/reflect/reflect.hpp"

#include <cstdint>

namespace carom {

using ecs::Entity;

using AbilityId = Id<struct AbilityDef>;
using CreatureId = Id<struct CreatureDef>;
using DamageKindId = Id<struct DamageKindDef>;
using ItemId = Id<struct ItemDef>;
using LawId = Id<struct LawDef>;
using OriginId = Id<struct OriginDef>;
using PersonalityId = Id<struct PersonalityDef>;
using PoolId = Id<struct PoolDef>;
using RuneId = Id<struct RuneDef>;
using SideId = Id<struct SideDef>;
using SignalId = Id<struct SignalDef>;
using StatusId = Id<struct StatusDef>;
using TrapId = Id<struct TrapDef>;
using WeaponId = Id<struct WeaponDef>;

inline constexpr Ticks one_turn{12};

constexpr Ticks turns(Fixed count) {
    return {(count * one_turn.count).whole()};
}

enum class Resource : std::uint8_t { experience, soul, coin };
CAROM_REFLECT_ENUM(Resource, experience, soul, coin)

// Who and what is behind a shot, a status, a pool or a wound. It stays true after the owner has gone.
struct Source {
    Entity owner; // who fired or made it, however it is turned; none for the room's own traps and pools
    CreatureId creature; // the owner's kind
    SideId side;         // that it is on now; with none, it harms everybody
    OriginId origin;     // the weapon, item, rune, ability, status, trap or pool
    // The rest are about the shot behind it.
    std::uint8_t turners = 0; // how many different ones changed its direction
    bool captured = false;    // a foe fired it, and it is now the hero's
    Entity captor;            // who turned it to a side that it was not fired for

    // The creature that it works for, which is `self` to its hooks.
    [[nodiscard]] constexpr Entity master() const { return captor ? captor : owner; }
    [[nodiscard]] constexpr Source through(OriginId other) const {
        Source source = *this;
        source.origin = other;
        return source;
    }
};
CAROM_REFLECT(Source, owner, creature, side, origin, turners, captured, captor)

// To the nearest whole number, with halves going up.
constexpr Fixed rounded(Fixed amount) {
    return Fixed((amount + Fixed::ratio(1, 2)).whole());
}

} // namespace carom
