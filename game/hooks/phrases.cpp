#include "game/hooks/phrases.hpp"

#include "game/hooks/hook_table.hpp"

#include <algorithm>
#include <map>

namespace carom::hooks {
namespace {

using Arguments = std::map<std::string_view, std::string>;

constexpr std::string_view anyone_there = "whoever is there";

Fixed magnitude(Fixed value) {
    return std::max(value, -value);
}

bool is_attackers(HookPoint point) {
    using enum HookPoint;
    return HookPoints{on_hit, on_kill, on_dealt, on_hit_creature}.has(point);
}

std::string self_name(const Telling& telling) {
    switch (telling.carrier) {
    case Carrier::item:
        return "you";
    case Carrier::attack:
        return "the shooter";
    default:
        return "itself";
    }
}

std::string target_name(const Telling& telling, HookPoint point, Target target) {
    if (target == Target::hero || target == Target::lantern) {
        return "the " +
               telling.content[target == Target::hero ? telling.content.hero : telling.content.lantern].name;
    }
    if (target == Target::self) {
        return self_name(telling);
    }
    if (is_attackers(point)) {
        return "the victim";
    }
    switch (telling.carrier) {
    case Carrier::item:
        return "the target";
    case Carrier::status:
        return "the bearer";
    case Carrier::creature:
        if (target == Target::here) {
            return "itself";
        }
        return point == HookPoint::on_target ? "its foe" : "the attacker";
    default:
        return std::string(anyone_there);
    }
}

std::string whom(const Telling& telling, HookPoint point, const Effect& effect) {
    const std::string target = target_name(telling, point, effect.target);
    const auto affects = static_cast<std::size_t>(effect.affects);
    if (!effect.radius) {
        constexpr std::array<std::string_view, 4> provisos{"", "", " (if a foe)", " (if an ally)"};
        constexpr std::array<std::string_view, 4> there{anyone_there, anyone_there, "a foe there",
                                                        "an ally there"};
        return target == anyone_there ? std::string(there[affects]) : target + std::string(provisos[affects]);
    }
    constexpr std::array<std::string_view, 4> groups{"everyone", "everyone else", "foes", "allies"};
    constexpr std::array<std::string_view, 4> few{"creatures", "others", "foes", "allies"};
    std::string text = effect.count ? "the " + to_string(effect.count->at(telling.tier)) + " nearest " +
                                          std::string(few[affects])
                                    : std::string(groups[affects]);
    text += " within " + counted(effect.radius->at(telling.tier), "tile");
    return effect.target == Target::here ? text : text + " of " + target;
}

// What becomes of a modifier: it changes this one hit, or stays on the shot.
std::string modifier_verb(HookPoint point) {
    if (point == HookPoint::on_struck) {
        return "takes";
    }
    return point == HookPoint::on_hit ? "deals" : "gains";
}

std::string change_of(Fixed amount, std::string_view gain, std::string_view loss) {
    return percent(magnitude(amount)) + " " + std::string(amount >= Fixed() ? gain : loss);
}

// The first thing that a status, pool or trap does, in brackets, so that its name need not be looked up.
std::string gist(const Content& content, const Behaviour& behaviour, int tier) {
    for (const Reaction& reaction : behaviour.reactions) {
        const std::string end = reaction.on == HookPoint::on_pulse ? " a turn)" : ")";
        for (const Effect& effect : reaction.effects) {
            const Fixed amount = effect.amount.value_or(Formula{}).at(tier);
            if (effect.name == "damage" && effect.amount) {
                return " (" + amounts_of(content, {{effect.kind, amount}}) + end;
            }
            if (effect.name == "heal" && effect.amount) {
                return " (heals " + to_string(amount) + end;
            }
            if (effect.name == "more") {
                return " (" + modifier_verb(reaction.on) + " " + change_of(amount, "more", "less") +
                       " damage)";
            }
            if (effect.name == "status") {
                return " (" + capitalised(content[effect.status].name) + ")";
            }
        }
    }
    return {};
}

std::string headings(const std::vector<int>& angles) {
    if (angles.size() > 2) {
        return "in each of " + std::to_string(angles.size()) + " directions";
    }
    if (angles.size() == 2 && angles[0] == -angles[1]) {
        return std::to_string(std::abs(angles[0])) + "° to each side";
    }
    std::vector<std::string> parts;
    parts.reserve(angles.size());
    for (const int angle : angles) {
        const std::string turn = std::to_string(std::abs(angle)) + (angle < 0 ? "° left" : "° right");
        parts.push_back(std::abs(angle) == 180 ? "backward" : turn);
    }
    return listed(parts);
}

void add_figures(Arguments& arguments, const Effect& effect, int tier) {
    std::vector<std::string> size;
    if (effect.amount) {
        const Fixed amount = effect.amount->at(tier);
        size.push_back(to_string(amount));
        arguments["amount"] = to_string(amount);
        arguments["increased"] = change_of(amount, "increased", "reduced");
        arguments["more"] = change_of(amount, "more", "less");
        arguments["gives_or_takes"] =
            (amount >= Fixed() ? "gives you " : "costs you ") + to_string(magnitude(amount));
    }
    if (effect.share) {
        const Fixed share = effect.share->at(tier);
        size.push_back(percent(share) + " of the hit");
        arguments["share"] = percent(share);
        arguments["faster"] = change_of(share, "faster", "slower");
    }
    arguments["size"] = size.empty() ? "0" : listed(size);
    if (effect.share && effect.kind) {
        arguments["size"] += " as";
    }
    const auto measure = [&](std::string_view key, const std::optional<Formula>& formula,
                             std::string_view noun) {
        if (formula) {
            arguments[key] = counted(formula->at(tier), noun);
        }
    };
    measure("radius", effect.radius, "tile");
    measure("distance", effect.distance, "tile");
    measure("turns", effect.turns, "turn");
    const Fixed count = effect.count ? effect.count->at(tier) : Fixed(1);
    arguments["copies"] = count == Fixed(1) ? "a copy" : to_string(count) + " copies";
    if (!effect.angles.empty()) {
        arguments["angles"] = counted(Fixed(static_cast<int>(effect.angles.size())), "direction");
        arguments["headings"] = headings(effect.angles);
    }
}

void add_names(Arguments& arguments, const Telling& telling, const Effect& effect) {
    const Content& content = telling.content;
    const auto name = [&](std::string_view key, auto id) {
        if (id) {
            arguments[key] = content[id].name;
        }
    };
    arguments["status"] = "harmful statuses";
    arguments["resource"] = reflect::name_of(effect.resource);
    name("kind", effect.kind);
    name("signal", effect.signal);
    const auto keyword = [&](std::string_view key, auto id) {
        if (id) {
            arguments[key] = capitalised(content[id].name);
        }
    };
    keyword("status", effect.status);
    keyword("loses", effect.loses);
    keyword("gains", effect.gains);
    const int tier = effect.tier ? effect.tier->at(telling.tier).whole() : telling.tier;
    const Fixed count = effect.count ? effect.count->at(telling.tier) : Fixed(1);
    if (effect.status) {
        const StatusDef& status = content[effect.status];
        arguments["gist"] = gist(content, status.behaviour, tier);
        arguments["lasts"] =
            counted(effect.turns ? effect.turns->at(telling.tier) : status.turns.at(tier), "turn");
    }
    if (effect.pool) {
        arguments["pool"] = content[effect.pool].name + gist(content, content[effect.pool].behaviour, tier);
    }
    if (effect.trap) {
        const TrapDef& trap = content[effect.trap];
        const bool everywhere = effect.radius && !effect.count;
        arguments["trap"] =
            some(count, trap.name) + gist(content, trap.behaviour, 1) + (everywhere ? " on each tile" : "");
    }
    if (effect.creature) {
        arguments["creature"] = some(count, content[effect.creature].name);
    }
    if (effect.weapon) {
        const WeaponDef& weapon = content[effect.weapon];
        std::string notes = amounts_of(content, weapon.damage);
        for (const RuneSlot& rune : weapon.runes) {
            notes += ", " + capitalised(content[rune.id].name);
        }
        arguments["weapon"] = some(Fixed(1), weapon.name) + " (" + notes + ")";
    }
}

// The pattern with its arguments put in, or nothing if one is absent. Arguments are never read as patterns.
std::optional<std::string> filled(std::string_view pattern, const Arguments& arguments) {
    std::string text;
    while (!pattern.empty()) {
        const char first = pattern.front();
        if (first != '{' && first != '[') {
            text += first;
            pattern.remove_prefix(1);
            continue;
        }
        const std::size_t close = pattern.find(first == '{' ? '}' : ']');
        const std::string_view inside = pattern.substr(1, close - 1);
        pattern.remove_prefix(close + 1);
        if (first == '[') {
            text += filled(inside, arguments).value_or("");
        } else if (const auto found = arguments.find(inside); found != arguments.end()) {
            text += found->second;
        } else {
            return std::nullopt;
        }
    }
    return text;
}

bool comes_to_nothing(const Effect& effect, int tier) {
    const auto is_zero = [tier](const std::optional<Formula>& formula) {
        return formula && formula->at(tier) == Fixed();
    };
    return (is_zero(effect.amount) && !effect.share) || (is_zero(effect.distance) && effect.angles.empty());
}

} // namespace

std::string phrase(const Telling& telling, HookPoint point, const Effect& effect) {
    if (comes_to_nothing(effect, telling.tier)) {
        return {};
    }
    Arguments arguments{{"whom", whom(telling, point, effect)},
                        {"self", self_name(telling)},
                        {"deals", modifier_verb(point)}};
    add_figures(arguments, effect, telling.tier);
    add_names(arguments, telling, effect);
    const EffectRow& row = *std::ranges::find(effect_table(), effect.name, &EffectRow::name);
    return filled(row.phrase, arguments).value_or(std::string(row.name));
}

std::string phrase(const Telling& telling, HookPoint point, const Condition& condition) {
    const Content& content = telling.content;
    Arguments arguments{{"", to_string(condition.number)},
                        {"%", percent(condition.number)},
                        {"times", times(condition.number)},
                        {"tiles", counted(condition.number, "tile")},
                        {"other", target_name(telling, point, Target::other)}};
    const auto name = [&](auto id) {
        if (id) {
            arguments[""] = content[id].name;
        }
    };
    if (condition.status) {
        arguments[""] = capitalised(content[condition.status].name);
    }
    name(condition.side);
    name(condition.signal);
    name(condition.kind);
    const ConditionRow& row = *std::ranges::find(condition_table(), condition.name, &ConditionRow::name);
    return *filled(row.phrase, arguments);
}

std::string amounts_of(const Content& content, const std::vector<KindAmount>& amounts) {
    std::vector<std::string> parts;
    parts.reserve(amounts.size());
    for (const KindAmount& part : amounts) {
        parts.push_back(to_string(part.amount) + " " + content[part.kind].name);
    }
    return parts.empty() ? "no damage" : listed(parts);
}

} // namespace carom::hooks
