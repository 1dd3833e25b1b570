#include "game/rules/damage.hpp"

#include <algorithm>

namespace carom {
namespace {

Fixed multiplier(Fixed change) {
    return std::max(Fixed(), Fixed(1) + change);
}

void merge(Modifier& into, Fixed value) {
    into.value = into.operation == Operation::more ? multiplier(into.value) * multiplier(value) - Fixed(1)
                                                   : into.value + value;
}

Fixed damage_of_kind(const Damage& damage, DamageKindId kind) {
    Fixed flat;
    Fixed increased;
    Fixed more(1);
    for (const Modifier& modifier : damage.modifiers) {
        if (modifier.kind && modifier.kind != kind) {
            continue;
        }
        switch (modifier.operation) {
        case Operation::flat:
            flat += modifier.value;
            break;
        case Operation::increased:
            increased += modifier.value;
            break;
        case Operation::more:
            more *= multiplier(modifier.value);
            break;
        }
    }
    const bool plain = increased == Fixed() && more == Fixed(1);
    return std::max(Fixed(), plain ? flat : flat * multiplier(increased) * more);
}

Fixed resistance_to(const Resistances* resistances, DamageKindId kind) {
    const KindAmount* entry =
        resistances == nullptr ? nullptr : resistances->kinds.find(&KindAmount::kind, kind);
    return entry == nullptr ? Fixed() : std::clamp(entry->amount, Fixed(-1), Fixed(1));
}

} // namespace

bool add_modifier(Damage& damage, const Modifier& modifier) {
    if (modifier.value == Fixed()) {
        return true;
    }
    for (Modifier& present : damage.modifiers) {
        const bool alike = present.operation == modifier.operation && present.kind == modifier.kind;
        if (alike && (present.reason == modifier.reason || damage.modifiers.full())) {
            merge(present, modifier.value);
            return true;
        }
    }
    return damage.modifiers.push_back(modifier);
}

Damage flat_damage(std::span<const KindAmount> amounts, OriginId reason) {
    Damage damage;
    for (const KindAmount& part : amounts) {
        add_modifier(damage, {part.amount, Operation::flat, part.kind, reason});
    }
    return damage;
}

Fixed total_damage(const Damage& damage, const Resistances* resistances, Breakdown* breakdown) {
    Fixed total;
    InlineVector<DamageKindId, decltype(damage.modifiers)::capacity> counted;
    for (const Modifier& modifier : damage.modifiers) {
        if (modifier.operation != Operation::flat || counted.contains(modifier.kind)) {
            continue;
        }
        counted.push_back(modifier.kind);
        const Fixed before = damage_of_kind(damage, modifier.kind);
        const Fixed resistance = resistance_to(resistances, modifier.kind);
        const Fixed amount = before * (Fixed(1) - resistance);
        total += amount;
        if (breakdown != nullptr) {
            breakdown->kinds.push_back({modifier.kind, before, resistance, amount});
        }
    }
    return total;
}

Wound divide_wound(Fixed total, const Shield* shield, const Armour* armour, const Health& health,
                   bool whole) {
    Wound wound{.total = total};
    if (shield != nullptr) {
        wound.shield = std::min(total, shield->charge);
    }
    Fixed rest = total - wound.shield;
    if (armour != nullptr && rest > Fixed()) {
        const Fixed through = std::max(Fixed(), rest - armour->flat) * multiplier(-armour->resist);
        wound.armour = rest - through;
        rest = through;
    }
    if (whole) {
        // Either the shield took it all, or it gave its whole charge: only one of these has a fraction.
        wound.shield = shield != nullptr ? std::min(rounded(wound.shield), shield->charge) : Fixed();
        rest = rounded(rest);
        wound.total = std::max(rounded(total), wound.shield + rest);
        wound.armour = wound.total - wound.shield - rest;
    }
    wound.hull = std::min(rest, health.hull);
    wound.overkill = rest - wound.hull;
    return wound;
}

} // namespace carom
