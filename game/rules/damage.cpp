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

bool are_alike(const Modifier& a, const Modifier& b) {
    return a.operation == b.operation && a.kind == b.kind;
}

// Merges two that are alike, if there are any.
void make_room(Damage& damage) {
    for (Modifier* later = damage.modifiers.end() - 1; later != damage.modifiers.begin(); --later) {
        Modifier* earlier = std::find_if(damage.modifiers.begin(), later,
                                         [&](const Modifier& other) { return are_alike(other, *later); });
        if (earlier != later) {
            merge(*earlier, later->value);
            std::rotate(later, later + 1, damage.modifiers.end());
            damage.modifiers.resize(damage.modifiers.size() - 1);
            return;
        }
    }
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
        if (are_alike(present, modifier) && (present.reason == modifier.reason || damage.modifiers.full())) {
            merge(present, modifier.value);
            return true;
        }
    }
    if (damage.modifiers.full()) {
        make_room(damage);
    }
    if (damage.modifiers.full() && !modifier.kind) {
        // A multiplier or a defence covers every kind, so one kind's modifier gives way to it.
        *std::ranges::find_if(damage.modifiers, [](const Modifier& other) { return bool(other.kind); }) =
            modifier;
        return false;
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
    const bool plain = damage.modifiers.size() == 1 && damage.modifiers[0].operation == Operation::flat;
    if (plain && resistances == nullptr && breakdown == nullptr) {
        return std::max(Fixed(), damage.modifiers[0].value);
    }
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

Fixed notch_below(const Health& health, int notches) {
    for (int notch = notches; notch > 0; --notch) {
        if (const Fixed level = rounded(health.max_hull * Fixed::ratio(notch, notches + 1));
            level < health.hull) {
            return level;
        }
    }
    return {};
}

Wound divide_wound(Fixed total, const Shield* shield, const Armour& armour, const Health& health) {
    const Fixed charge = shield != nullptr ? shield->charge : Fixed();
    const Fixed absorbed = std::min(total, charge);
    // Either the shield took it all, or it gave its whole charge: only one of these has a fraction.
    Wound wound{.shield = std::min(rounded(absorbed), charge)};
    const Fixed rest =
        rounded(std::max(Fixed(), total - absorbed - armour.flat) * multiplier(-armour.resist));
    wound.total = std::max(rounded(total), wound.shield + rest);
    wound.armour = wound.total - wound.shield - rest;
    wound.hull = std::min(rest, health.hull);
    wound.overkill = rest - wound.hull;
    return wound;
}

} // namespace carom
