#include "game/english/describe.hpp"

#include "game/english/phrasing.hpp"
#include "game/english/reaction_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

using english::capitalised;
using english::counted;
using english::listed;
using english::percent;

// By Trait.
constexpr std::array<std::string_view, 6> trait_effects{"Cannot act.",
                                                        "Cannot walk.",
                                                        "Flees, and does not attack.",
                                                        "Takes no damage.",
                                                        "Fights for the charmer.",
                                                        "Cannot be targeted or shot, and does not attack."};

std::string in_turns(Ticks ticks) {
    return english::turns(Fixed::ratio(ticks.count, one_turn.count));
}

void add_lines(Description& lines, const Description& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

// `aim` is what it is aimed at.
std::string attack_of(const Content& content, WeaponId id, int tier, const std::string& aim) {
    const WeaponDef& weapon = content[id];
    // By WeaponStyle.
    constexpr std::array<std::string_view, 4> verbs{"Shoots", "Lobs", "Shoots", "Strikes"};
    const std::string_view verb = verbs[static_cast<std::size_t>(weapon.style)];
    const std::string volley = weapon.angles.size() > 1 ? fmt::format("{} x ", weapon.angles.size()) : "";
    const std::string damage =
        volley + english::in_whole_numbers(Phrasing{content}.amounts(damage_at(content, id, tier)));
    if (weapon.style == WeaponStyle::blow) {
        return fmt::format("{} {}{}.", verb, aim, weapon.damage.empty() ? "" : " for " + damage);
    }
    // From corner to corner of the largest arena.
    constexpr int widest_room = 24;
    const std::string range =
        weapon.range.whole() > widest_room ? "" : fmt::format(" (range {})", weapon.range.whole());
    return fmt::format("{} {} {}{}.", verb, damage, aim, range);
}

Description hooks_of(const Content& content, const WeaponDef& weapon) {
    const Holder holder = weapon.style == WeaponStyle::blow ? Holder::creature : Holder::attack;
    Description lines = sentences({content, holder}, weapon.behaviour);
    for (const RuneSlot& rune : weapon.runes) {
        add_lines(lines, describe(content, rune.id, rune.tier));
    }
    return lines;
}

std::string stacking_rule(const StatusDef& status) {
    switch (status.stacking) {
    case Stacking::independent:
        return fmt::format("Up to {} stacks run side by side.", status.max_stacks);
    case Stacking::refresh:
        return "Another dose renews it.";
    case Stacking::extend:
        return "Another dose lengthens it.";
    case Stacking::ignore:
        return "Another dose does nothing.";
    }
    return {};
}

Description defences(const Content& content, const CreatureDef& kind) {
    Description lines{fmt::format("{} hull.", to_string(rounded(kind.hull)))};
    if (kind.shield > Fixed()) {
        lines.push_back(fmt::format("{} shield, regaining {} a turn from {} after a hit.",
                                    to_string(kind.shield), to_string(kind.shield_regen),
                                    english::turns(content.rules.shield_delay_turns)));
    }
    if (kind.armor_flat != Fixed() || kind.armor_resist != Fixed()) {
        const std::string rest =
            kind.armor_resist != Fixed() ? ", then " + percent(kind.armor_resist) + " of the rest" : "";
        lines.push_back(
            kind.armor_flat == Fixed()
                ? "Armour stops " + percent(kind.armor_resist) + " of each hit."
                : fmt::format("Armour stops {} of each hit{}.", to_string(kind.armor_flat), rest));
    }
    std::vector<std::string> immunities;
    for (const KindAmount& resistance : kind.resist) {
        const Fixed amount = std::max(resistance.amount, Fixed(-1));
        const std::string damage = content[resistance.kind].name + " damage";
        if (amount >= Fixed(1)) {
            immunities.push_back(damage);
        } else if (amount != Fixed()) {
            lines.push_back(fmt::format("Takes {} {} {}.", percent(std::max(amount, -amount)),
                                        amount < Fixed() ? "more" : "less", damage));
        }
    }
    for (const StatusId status : kind.immune) {
        immunities.push_back(capitalised(content[status].name));
    }
    if (!immunities.empty()) {
        lines.push_back("Immune to " + listed(immunities) + ".");
    }
    return lines;
}

} // namespace

Description describe(const Content& content, const Behaviour& behaviour, int tier) {
    return sentences({content, Holder::creature, tier}, behaviour);
}

Description describe(const Content& content, AbilityId ability, int tier) {
    return describe(content, content[ability].behaviour, tier);
}

Description describe(const Content& content, RuneId rune, int tier) {
    return sentences({content, Holder::attack, tier}, content[rune].behaviour);
}

Description describe(const Content& content, StatusId status, int tier) {
    const StatusDef& kind = content[status];
    Description lines;
    for (const Trait trait : kind.traits) {
        lines.emplace_back(trait_effects[static_cast<std::size_t>(trait)]);
    }
    if (kind.action_cost != Fixed(1)) {
        lines.push_back("Actions take " + percent(kind.action_cost) + " of their usual time.");
    }
    if (kind.weapon) {
        lines.push_back("Fights with " + english::some(Fixed(1), content[kind.weapon].name) + " instead.");
    }
    if (kind.pace > Ticks{}) {
        lines.emplace_back(kind.pace < one_turn ? "Moves fast." : "Moves at a set, steady pace.");
    }
    if (kind.armor_flat != Fixed() || kind.armor_resist != Fixed()) {
        lines.emplace_back(kind.armor_flat + kind.armor_resist > Fixed() ? "Has thicker armour."
                                                                         : "Has thinner armour.");
    }
    add_lines(lines, sentences({content, Holder::status, tier}, kind.behaviour));
    lines.push_back("Lasts " + (kind.this_turn ? "for this turn" : english::turns(kind.turns.at(tier))) +
                    ". " + stacking_rule(kind));
    return lines;
}

Description describe(const Content& content, WeaponId weapon, int tier) {
    const WeaponDef& kind = content[weapon];
    const std::string foe = kind.targeter->words(Phrasing{content});
    Description lines{attack_of(content, weapon, tier, kind.style == WeaponStyle::blow ? foe : "at " + foe)};
    if (kind.burst > 1) {
        lines.push_back("Once wound up, it fires " + english::times(Fixed(kind.burst)) + " down one lane.");
    }
    if (kind.hang >= one_turn) {
        lines.emplace_back("It comes down on a marked tile, a turn after it is thrown.");
    }
    if (kind.warm_up > Ticks{} || kind.hang > Ticks{}) {
        const std::string warning =
            kind.warm_up < one_turn ? "" : ", after winding up for " + in_turns(kind.warm_up);
        lines.push_back("Attacks " + how_often(kind.warm_up + kind.cooldown * kind.burst) + warning + ".");
    }
    add_lines(lines, hooks_of(content, kind));
    return lines;
}

std::string describe_pace(Ticks pace) {
    const int common = std::gcd(pace.count, one_turn.count);
    const int turns = pace.count / common;
    return fmt::format("{}: {} {}.", pace < one_turn ? "Fast" : "Slow",
                       counted(Fixed(one_turn.count / common), "step"),
                       turns == 1 ? "a turn" : "in " + counted(Fixed(turns), "turn"));
}

Description describe_spark(const Content& content, WeaponId spark) {
    Description lines{attack_of(content, spark, 0, "down a lane")};
    add_lines(lines, hooks_of(content, content[spark]));
    return lines;
}

std::vector<KindAmount> damage_at(const Content& content, WeaponId weapon, int tier) {
    const RuleFigures& rules = content.rules;
    std::vector<KindAmount> parts = content[weapon].damage;
    if (tier <= 0) {
        return parts;
    }
    if (std::ranges::count(parts, rules.plain_damage, &KindAmount::kind) == 0) {
        parts.push_back({rules.plain_damage, Fixed()});
    }
    std::ranges::find(parts, rules.plain_damage, &KindAmount::kind)->amount += rules.tier_flat * tier;
    for (KindAmount& part : parts) {
        part.amount *= Fixed(1) + rules.tier_increased * (tier - 1);
    }
    return parts;
}

Description describe(const Content& content, ItemId item, std::optional<int> charges) {
    const ItemDef& kind = content[item];
    Description lines = sentences({content, Holder::item}, kind.behaviour);
    if (kind.kind == ItemKind::throwable) {
        lines.push_back("Range " + std::to_string(content.rules.throw_range.whole()) +
                        ". Sets off a trap that it lands on.");
        return lines;
    }
    if (!kind.behaviour.points.has(HookPoint::on_shatter)) {
        lines.push_back("When thrown: breaks, and works on everyone within " +
                        english::tiles(content.rules.shatter_radius) + ".");
    }
    lines.push_back(fmt::format("Range {}. {}, and {} soul for each one more.", kind.range.whole(),
                                counted(Fixed(charges.value_or(kind.charges)), "charge"), kind.recharge));
    return lines;
}

Description describe(const Content& content, TrapId trap) {
    return sentences({content, Holder::ground}, content[trap].behaviour);
}

Description describe(const Content& content, PoolId pool) {
    Description lines = sentences({content, Holder::ground}, content[pool].behaviour);
    lines.push_back("Lasts " + english::turns(content[pool].turns.at(1)) + ".");
    return lines;
}

Description describe(const Content& content, LawId law) {
    return sentences({content, Holder::attack}, content[law].behaviour);
}

Description describe(const Content& content, CreatureId creature) {
    return describe(content, content[creature]);
}

Description describe(const Content& content, const CreatureDef& kind, int weapon_tier) {
    if (kind.role == Role::pane) {
        return {"A foe that steps on it smashes it for " + english::turns(content.rules.pane_turns) + "."};
    }
    Description lines = defences(content, kind);
    if (kind.personality && kind.pace != one_turn) {
        lines.push_back(describe_pace(kind.pace));
    }
    if (kind.turning > Ticks{}) {
        lines.push_back("Turning about adds " + in_turns(kind.turning * 4) + " to its wind-up.");
    }
    if (kind.hunts != Quarry::anyone) {
        lines.push_back("Goes only for the " +
                        content[kind.hunts == Quarry::hero ? content.hero : content.lantern].name + ".");
    }
    if (kind.personality && content[kind.personality].flees_under > Fixed()) {
        lines.push_back("Flees under " + percent(content[kind.personality].flees_under) + " hull, to mend.");
    }
    if (kind.boss) {
        lines.emplace_back("Cannot be polymorphed, or stripped of its abilities.");
        lines.push_back("After a stun it shrugs off another for " +
                        english::turns(content.rules.boss_resolve_turns) + ".");
    }
    if (kind.notches > 0) {
        lines.push_back(fmt::format("Its hull is in {} parts, and a wound stops at the notch between two.",
                                    kind.notches + 1));
    }
    if (kind.next_phase) {
        lines.push_back("When its hull runs out, it fights on as the " + content[kind.next_phase].name + ".");
    }
    if (kind.flies) {
        lines.emplace_back("Flies over traps and pools.");
    }
    if (kind.weapon && kind.role == Role::hero && content[kind.weapon].style != WeaponStyle::blow) {
        add_lines(lines, describe_spark(content, kind.weapon));
    } else if (kind.weapon) {
        add_lines(lines, describe(content, kind.weapon, weapon_tier));
    }
    for (const AbilitySlot& ability : kind.abilities) {
        add_lines(lines, describe(content, ability.id, ability.tier));
    }
    for (const RuneSlot& rune : kind.runes) {
        add_lines(lines, describe(content, rune.id, rune.tier));
    }
    if (kind.wreck_coin > 0) {
        lines.push_back(fmt::format("Leaves a wreck that holds {} coin.", kind.wreck_coin));
    }
    return lines;
}

} // namespace carom
