#include "game/content/behaviour_reader.hpp"

#include "game/hooks/hook_table.hpp"
#include "game/hooks/selection.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace carom {
namespace {

template <class Row>
std::vector<std::string_view> names_of(std::span<const Row> rows) {
    std::vector<std::string_view> names;
    names.reserve(rows.size());
    for (const Row& row : rows) {
        names.push_back(row.name);
    }
    return names;
}

std::string listed(HookPoints points) {
    std::string list;
    const auto names = reflect::enum_names<HookPoint>();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (points.has(static_cast<HookPoint>(index))) {
            list += list.empty() ? "" : ", ";
            list += names[index];
        }
    }
    return list;
}

template <class Row>
void check_fits(const Row& row, HookPoint point, const data::Value& place) {
    if (!row.only_on.empty() && !row.only_on.has(point)) {
        place.fail(fmt::format("'{}' does nothing in {}; it works in: {}", row.name, listed({point}),
                               listed(row.only_on)));
    }
}

void read_figure(Effect& effect, EffectKey key, const data::Value& value) {
    switch (key) {
    case EffectKey::radius:
        effect.radius = read_formula(value, 0, limits::radius);
        break;
    case EffectKey::count:
        effect.count = read_formula(value, 0, hooks::most_counted);
        break;
    case EffectKey::amount:
        effect.amount = read_formula(value, -limits::amount, limits::amount);
        break;
    case EffectKey::share:
        effect.share = read_formula(value, effect.name == "accelerate" ? -1 : 0, limits::factor);
        break;
    case EffectKey::distance:
        effect.distance = read_formula(value, 0, limits::distance);
        break;
    case EffectKey::turns:
        effect.turns = read_formula(value, 0, limits::turns);
        break;
    default:
        effect.tier = read_formula(value, 1, limits::tier);
        break;
    }
}

void read_argument(const ContentReader& reader, Effect& effect, EffectKey key, const data::Value& value) {
    const Content& content = reader.content();
    switch (key) {
    case EffectKey::radius:
    case EffectKey::count:
    case EffectKey::amount:
    case EffectKey::share:
    case EffectKey::distance:
    case EffectKey::turns:
    case EffectKey::tier:
        read_figure(effect, key, value);
        break;
    case EffectKey::target:
        effect.target = read_enum(value, effect.target);
        break;
    case EffectKey::affects:
        effect.affects = read_enum(value, effect.affects);
        break;
    case EffectKey::resource:
        effect.resource = read_enum(value, effect.resource);
        break;
    case EffectKey::animation:
        effect.animation = read_enum(value, effect.animation);
        break;
    case EffectKey::angles:
        effect.angles = read_angles(value);
        break;
    case EffectKey::kind:
        effect.kind = reader.id(value, content.damage_kinds);
        break;
    case EffectKey::status:
        effect.status = reader.id(value, content.statuses);
        break;
    case EffectKey::creature:
        effect.creature = reader.id(value, content.creatures);
        break;
    case EffectKey::weapon:
        effect.weapon = reader.id(value, content.weapons);
        break;
    case EffectKey::pool:
        effect.pool = reader.id(value, content.pools);
        break;
    case EffectKey::trap:
        effect.trap = reader.id(value, content.traps);
        break;
    case EffectKey::signal:
        effect.signal = reader.id(value, content.signals);
        break;
    case EffectKey::loses:
        effect.loses = reader.id(value, content.abilities);
        break;
    case EffectKey::gains:
        effect.gains = reader.id(value, content.abilities);
        break;
    }
}

Effect read_effect(const ContentReader& reader, const data::Value& value, HookPoint point) {
    Effect effect;
    const auto index = value["do"].required().choice("effect", names_of(effect_table()));
    if (!index) {
        // Which other keys are valid depends on the effect.
        value.skip();
        return effect;
    }
    const EffectRow& row = effect_table()[*index];
    check_fits(row, point, value);
    effect.name = row.name;
    effect.run = row.run;
    for (const EffectKey key : row.required) {
        read_argument(reader, effect, key, value[reflect::name_of(key)].required());
    }
    for (const EffectKey key : row.optional) {
        read_argument(reader, effect, key, value[reflect::name_of(key)]);
    }
    const auto offers = [&row](EffectKey key) { return std::ranges::count(row.optional, key) > 0; };
    if (offers(EffectKey::amount) && offers(EffectKey::share) && !effect.amount && !effect.share) {
        value.fail(fmt::format("'{}' needs an 'amount', a 'share' or both", row.name));
    }
    return effect;
}

Condition read_condition(const ContentReader& reader, const ConditionRow& row, const data::Value& value,
                         bool wanted) {
    const Content& content = reader.content();
    Condition condition{.name = row.name, .test = row.test, .wanted = wanted};
    switch (row.argument) {
    case ConditionArgument::flag:
        condition.wanted = value.flag(true) == wanted;
        break;
    case ConditionArgument::number:
        condition.number = value.fixed(0, limits::amount);
        break;
    case ConditionArgument::status:
        condition.status = reader.id(value, content.statuses);
        break;
    case ConditionArgument::side:
        condition.side = reader.id(value, content.sides);
        break;
    case ConditionArgument::signal:
        condition.signal = reader.id(value, content.signals);
        break;
    case ConditionArgument::kind:
        condition.kind = reader.id(value, content.damage_kinds);
        break;
    }
    return condition;
}

void read_conditions(const ContentReader& reader, const data::Value& table, bool wanted, Reaction& reaction) {
    const std::vector<std::string_view> names = names_of(condition_table());
    for (const data::Value& value : table.entries()) {
        if (const auto index = data::find_name(value.key(), names)) {
            const ConditionRow& row = condition_table()[*index];
            check_fits(row, reaction.on, value);
            reaction.conditions.push_back(read_condition(reader, row, value, wanted));
        } else {
            value.fail(data::unknown_name("condition", value.key(), names));
            value.skip();
        }
    }
}

Reaction read_reaction(const ContentReader& reader, const data::Value& value, HookPoint point,
                       std::string_view domain) {
    Reaction reaction{.on = point};
    read_conditions(reader, value["when"], true, reaction);
    read_conditions(reader, value["unless"], false, reaction);
    if (domain == AbilityDef::domain || domain == RuneDef::domain) {
        reaction.limit = read_formula(value["limit"], 0, limits::factor);
        reaction.cooldown = read_formula(value["cooldown"], 0, limits::turns);
    }
    const data::Value effects = value["effects"].required();
    for (const data::Value& effect : ContentReader::bounded(effects, effects.items(), limits::effects)) {
        reaction.effects.push_back(read_effect(reader, effect, point));
    }
    return reaction;
}

} // namespace

Behaviour read_behaviour(const ContentReader& reader, const data::Value& entry, std::string_view domain) {
    const HookPoints dispatched = hook_points_of(domain);
    const auto names = reflect::enum_names<HookPoint>();
    Behaviour behaviour;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto point = static_cast<HookPoint>(index);
        const data::Value hook = entry[names[index]];
        if (hook && !dispatched.has(point)) {
            hook.fail(fmt::format("{} never reaches this {}; these do: {}", names[index], domain,
                                  listed(dispatched)));
            hook.skip();
            continue;
        }
        for (const data::Value& reaction : ContentReader::bounded(hook, hook.items(), limits::reactions)) {
            behaviour.add(read_reaction(reader, reaction, point, domain));
        }
    }
    return behaviour;
}

Targeter read_targeter(const data::Value& value) {
    std::vector<std::string_view> names;
    for (const TargeterRow& row : targeter_table()) {
        names.push_back(row.targeter.name);
    }
    const std::size_t nearest = data::find_name("nearest", names).value();
    return targeter_table()[value.choice("targeter", names).value_or(nearest)].targeter;
}

} // namespace carom
