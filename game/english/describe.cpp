#include "game/english/describe.hpp"

#include "game/english/phrasing.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace carom {
namespace {

using english::capitalised;
using english::counted;
using english::listed;
using english::percent;

// By HookPoint.
constexpr std::array<std::string_view, 30> occasions{"On firing",
                                                     "In flight",
                                                     "On meeting a foe",
                                                     "On meeting a wall",
                                                     "At each bounce",
                                                     "Where the shot ends",
                                                     "On a hit",
                                                     "When struck",
                                                     "On a kill",
                                                     "On death",
                                                     "After a hit",
                                                     "When hurt",
                                                     "When a shot meets it",
                                                     "On taking aim",
                                                     "On appearing",
                                                     "Each turn",
                                                     "With each step",
                                                     "When recalled",
                                                     "On hearing a signal",
                                                     "At once",
                                                     "Each turn",
                                                     "When it ends",
                                                     "When entered",
                                                     "When set off",
                                                     "",
                                                     "When thrown",
                                                     "On reaching a tile",
                                                     "When renewed",
                                                     "At each new turner",
                                                     "When taken from a foe"};
static_assert(occasions.size() == reflect::enum_names<HookPoint>().size());

// By Trait.
constexpr std::array<std::string_view, 6> trait_effects{"Cannot act.",
                                                        "Cannot walk.",
                                                        "Flees, and does not attack.",
                                                        "Takes no damage.",
                                                        "Fights for the charmer.",
                                                        "Cannot be targeted or shot, and does not attack."};

std::string in_turns(Ticks ticks) {
    return counted(Fixed::from_raw(Fixed::ratio(ticks.count, one_turn.count).raw() / 100 * 100), "turn");
}

void append(Description& lines, const Description& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

bool grows_with_charges(const std::shared_ptr<const Effect>& effect) {
    return effect->facts(1).grows_from_nothing;
}

// When a reaction runs. Empty for the plain use of an item.
std::string occasion(const Phrasing& phrasing, const Reaction& reaction) {
    std::string text(occasions[static_cast<std::size_t>(reaction.on)]);
    if (reaction.on == HookPoint::on_turn && reaction.cooldown) {
        text = "Every " + counted(reaction.cooldown->at(phrasing.tier), "turn");
    } else if (reaction.on == HookPoint::on_fire && phrasing.holder == Holder::creature) {
        text = "On attacking";
    } else if (reaction.on == HookPoint::on_shatter &&
               std::ranges::any_of(reaction.effects, grows_with_charges)) {
        text += ", for each charge";
    }
    std::optional<bool> last_wanted;
    for (const auto& [condition, wanted] : reaction.requirements) {
        if (wanted == last_wanted) {
            text += wanted ? " and " : " or ";
        } else {
            text += std::string(text.empty() ? "" : ", ") + (wanted ? "if " : "unless ");
        }
        text += condition->words(phrasing);
        last_wanted = wanted;
    }
    return text;
}

std::string rationing(const Reaction& reaction, int tier) {
    std::string text;
    if (reaction.limit) {
        const Fixed most = reaction.limit->at(tier);
        text = (most > Fixed(2) ? "up to " : "") + english::times(most);
    }
    if (reaction.cooldown && reaction.on != HookPoint::on_turn) {
        const Ticks rest = turns(reaction.cooldown->at(tier));
        text += text.empty() ? "at most every " : ", every ";
        text += rest < one_turn ? counted(Fixed(rest.count), "tick") : in_turns(rest);
    }
    return text.empty() ? text : " (" + text + ")";
}

// What a reaction does. Empty if that is nothing that the rules would notice.
std::string outcome(const Phrasing& phrasing, const Reaction& reaction) {
    std::vector<std::string> effects;
    for (const auto& effect : reaction.effects) {
        if (std::string words = effect->words(phrasing); !words.empty()) {
            effects.push_back(std::move(words));
        }
    }
    return effects.empty() ? ""
                           : (reaction.after ? phrasing.turns(*reaction.after) + " later, " : "") +
                                 listed(effects) + rationing(reaction, phrasing.tier) + ".";
}

Description sentences(Phrasing phrasing, const Behaviour& behaviour) {
    Description lines;
    for (const auto& filter : behaviour.filters) {
        lines.push_back("Aims at " + filter->words(phrasing) + ".");
    }
    for (const Reaction& reaction : behaviour.reactions) {
        phrasing.point = reaction.on;
        if (const std::string what = outcome(phrasing, reaction); !what.empty()) {
            const std::string when = occasion(phrasing, reaction);
            lines.push_back(capitalised(when.empty() ? what : when + ": " + what));
        }
    }
    return lines;
}

std::string attack_of(const Content& content, const WeaponDef& weapon) {
    const Phrasing phrasing{content};
    const std::string foe = weapon.targeter->words(phrasing);
    // By WeaponStyle.
    constexpr std::array<std::string_view, 4> verbs{"Shoots", "Lobs", "Blasts", "Strikes"};
    std::string text(verbs[static_cast<std::size_t>(weapon.style)]);
    const std::string volley = weapon.angles.size() > 1 ? fmt::format("{} x ", weapon.angles.size()) : "";
    const std::string damage = volley + phrasing.amounts(weapon.damage);
    if (weapon.style == WeaponStyle::blow) {
        return fmt::format("{} {}{}.", text, foe, weapon.damage.empty() ? "" : " for " + damage);
    }
    text += fmt::format(" {} at {} (range {}", damage, foe, to_string(weapon.range));
    return text + (weapon.style == WeaponStyle::instant ? ")." : ", speed " + to_string(weapon.speed) + ").");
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
    Description lines{fmt::format("{} hull.", to_string(kind.hull))};
    if (kind.shield > Fixed()) {
        lines.push_back(fmt::format("{} shield, regaining {} a turn from {} after a hit.",
                                    to_string(kind.shield), to_string(kind.shield_regen),
                                    counted(content.rules.shield_delay_turns, "turn")));
    }
    if (kind.armor_flat != Fixed() || kind.armor_resist != Fixed()) {
        const std::string rest =
            kind.armor_resist != Fixed() ? ", then " + percent(kind.armor_resist) + " of the rest" : "";
        lines.push_back(fmt::format("Armour stops {} of each hit{}.", to_string(kind.armor_flat), rest));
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
    append(lines, sentences({content, Holder::status, tier}, kind.behaviour));
    lines.push_back("Lasts " + counted(kind.turns.at(tier), "turn") + ". " + stacking_rule(kind));
    return lines;
}

Description describe(const Content& content, WeaponId weapon, int tier) {
    const WeaponDef& kind = content[weapon];
    Description lines{attack_of(content, kind)};
    if (tier > 0) {
        const RuleFigures& rules = content.rules;
        lines.push_back(fmt::format("Tier {} adds {} {} and {} increased damage.", tier,
                                    to_string(rules.tier_flat * tier), content[rules.plain_damage].name,
                                    percent(rules.tier_increased * (tier - 1))));
    }
    if (kind.burst > 1) {
        lines.push_back("Once wound up, it fires " + english::times(Fixed(kind.burst)) + " down one lane.");
    }
    if (kind.warm_up > Ticks{}) {
        lines.push_back(fmt::format("Winds up for {}, and rests for {}.", in_turns(kind.warm_up),
                                    in_turns(kind.cooldown)));
    }
    const Holder holder = kind.style == WeaponStyle::blow ? Holder::creature : Holder::attack;
    append(lines, sentences({content, holder}, kind.behaviour));
    for (const RuneSlot& rune : kind.runes) {
        append(lines, describe(content, rune.id, rune.tier));
    }
    return lines;
}

Description describe(const Content& content, ItemId item) {
    const ItemDef& kind = content[item];
    Description lines = sentences({content, Holder::item}, kind.behaviour);
    if (kind.kind == ItemKind::throwable) {
        lines.push_back("Range " + to_string(content.rules.throw_range) +
                        ". Sets off a trap that it lands on.");
        return lines;
    }
    if (!kind.behaviour.points.has(HookPoint::on_shatter)) {
        lines.push_back("When thrown: breaks, and works on everyone within " +
                        counted(content.rules.shatter_radius, "tile") + ".");
    }
    lines.push_back(fmt::format("Range {}. {}, at {} soul to restore one.", to_string(kind.range),
                                counted(Fixed(kind.charges), "charge"), kind.recharge));
    return lines;
}

Description describe(const Content& content, TrapId trap) {
    return sentences({content, Holder::ground}, content[trap].behaviour);
}

Description describe(const Content& content, PoolId pool) {
    Description lines = sentences({content, Holder::ground}, content[pool].behaviour);
    lines.push_back("Lasts " + counted(content[pool].turns.at(1), "turn") + ".");
    return lines;
}

Description describe(const Content& content, LawId law) {
    return sentences({content, Holder::attack}, content[law].behaviour);
}

Description describe(const Content& content, CreatureId creature) {
    return describe(content, content[creature]);
}

Description describe(const Content& content, const CreatureDef& kind) {
    Description lines = defences(content, kind);
    if (kind.personality && kind.pace != one_turn) {
        lines.push_back((kind.pace < one_turn ? "Fast: a step takes " : "Slow: a step takes ") +
                        in_turns(kind.pace) + ".");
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
    }
    if (kind.next_phase) {
        lines.push_back("When its hull runs out, it fights on as the " + content[kind.next_phase].name + ".");
    }
    if (kind.flies) {
        lines.emplace_back("Flies over traps and pools.");
    }
    if (kind.weapon) {
        append(lines, describe(content, kind.weapon));
    }
    for (const AbilitySlot& ability : kind.abilities) {
        append(lines, describe(content, ability.id, ability.tier));
    }
    for (const RuneSlot& rune : kind.runes) {
        append(lines, describe(content, rune.id, rune.tier));
    }
    if (kind.wreck_coin > 0) {
        lines.push_back(fmt::format("Leaves a wreck that holds {} coin.", kind.wreck_coin));
    }
    return lines;
}

} // namespace carom
