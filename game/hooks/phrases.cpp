#include "game/hooks/phrases.hpp"

#include "game/hooks/hook_table.hpp"

#include <algorithm>
#include <map>

namespace carom::hooks {
namespace {

using Arguments = std::map<std::string_view, std::string>;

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
        return "its owner";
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
        return "whoever is there";
    }
}

std::string whom(const Telling& telling, HookPoint point, const Effect& effect) {
    const std::string target = target_name(telling, point, effect.target);
    if (!effect.radius) {
        constexpr std::array<std::string_view, 4> provisos{"", "", " (if a foe)", " (if an ally)"};
        return target + std::string(provisos[static_cast<std::size_t>(effect.affects)]);
    }
    constexpr std::array<std::string_view, 4> groups{"everyone", "everyone else", "foes", "allies"};
    std::string text(groups[static_cast<std::size_t>(effect.affects)]);
    if (effect.count) {
        text = "the nearest " + to_string(effect.count->at(telling.tier)) + " of " + text;
    }
    text += " within " + counted(effect.radius->at(telling.tier), "tile");
    return effect.target == Target::here ? text : text + " of " + target;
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
        parts.push_back(std::abs(angle) == 180 ? "back" : turn);
    }
    return listed(parts);
}

void add_figures(Arguments& arguments, const Effect& effect, int tier) {
    std::vector<std::string> size;
    if (effect.amount) {
        const Fixed amount = effect.amount->at(tier);
        const bool gain = amount >= Fixed();
        size.push_back(to_string(amount));
        arguments["amount"] = to_string(amount);
        arguments["increased"] = percent(magnitude(amount)) + (gain ? " increased" : " reduced");
        arguments["more"] = percent(magnitude(amount)) + (gain ? " more" : " less");
        arguments["gives_or_takes"] = (gain ? "gives you " : "costs you ") + to_string(magnitude(amount));
    }
    if (effect.share) {
        const Fixed share = effect.share->at(tier);
        size.push_back(percent(share) + " of the hit");
        arguments["share"] = percent(share);
        arguments["faster"] = percent(magnitude(share)) + (share >= Fixed() ? " faster" : " slower");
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
    if (effect.count) {
        arguments["count"] = to_string(effect.count->at(tier));
    }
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
    name("status", effect.status);
    name("pool", effect.pool);
    name("trap", effect.trap);
    name("signal", effect.signal);
    name("loses", effect.loses);
    name("gains", effect.gains);
    if (effect.status) {
        const int tier = effect.tier ? effect.tier->at(telling.tier).whole() : telling.tier;
        const Fixed lasts =
            effect.turns ? effect.turns->at(telling.tier) : content[effect.status].turns.at(tier);
        arguments["status_detail"] = content[effect.status].name +
                                     (tier > 1 ? " " + std::to_string(tier) : "") + " for " +
                                     counted(lasts, "turn");
    }
    if (effect.creature) {
        arguments["creature"] =
            counted(effect.count ? effect.count->at(telling.tier) : Fixed(1), content[effect.creature].name);
    }
    if (effect.weapon) {
        const WeaponDef& weapon = content[effect.weapon];
        std::vector<std::string> notes{amounts_of(content, weapon.damage)};
        for (const RuneSlot& rune : weapon.runes) {
            notes.push_back(content[rune.id].name);
        }
        arguments["weapon"] = "a " + weapon.name + " (" + listed(notes) + ")";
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
    Arguments arguments{{"whom", whom(telling, point, effect)}, {"self", self_name(telling)}};
    add_figures(arguments, effect, telling.tier);
    add_names(arguments, telling, effect);
    const EffectRow& row = *std::ranges::find(effect_table(), effect.name, &EffectRow::name);
    return filled(row.phrase, arguments).value_or(std::string(row.name));
}

std::string phrase(const Telling& telling, const Condition& condition) {
    const Content& content = telling.content;
    Arguments arguments{{"", to_string(condition.number)}, {"%", percent(condition.number)}};
    const auto name = [&](auto id) {
        if (id) {
            arguments[""] = content[id].name;
        }
    };
    name(condition.status);
    name(condition.side);
    name(condition.signal);
    name(condition.kind);
    const ConditionRow& row = *std::ranges::find(condition_table(), condition.name, &ConditionRow::name);
    return (condition.wanted ? "if " : "unless ") + *filled(row.phrase, arguments);
}

std::string percent(Fixed fraction) {
    return to_string(fraction * 100) + "%";
}

std::string counted(Fixed count, std::string_view noun) {
    return to_string(count) + " " + std::string(noun) + (count == Fixed(1) ? "" : "s");
}

std::string listed(const std::vector<std::string>& parts) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index > 0) {
            text += index + 1 == parts.size() ? " and " : ", ";
        }
        text += parts[index];
    }
    return text;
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
