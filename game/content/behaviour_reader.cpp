#include "game/content/behaviour_reader.hpp"

#include "game/hooks/subjects.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

template <class Row>
std::vector<std::string_view> names_in(const std::vector<Row>& rows) {
    std::vector<std::string_view> names;
    names.reserve(rows.size());
    for (const Row& row : rows) {
        names.push_back(row.name);
    }
    return names;
}

template <class Row>
void check_fits(const Row& row, HookPoint point, const data::Value& place) {
    if (!row.points.has(point)) {
        place.fail(fmt::format("'{}' does nothing in {}; it works in: {}", row.name, names_of({point}),
                               names_of(row.points)));
    }
}

template <class T>
Argument if_given(const std::optional<T>& value) {
    return value ? Argument(*value) : Argument();
}

Argument read_argument(const ContentReader& reader, const Parameter& parameter, const data::Value& value) {
    if (!(parameter.required ? value.required() : value)) {
        return {};
    }
    switch (parameter.kind) {
    case Parameter::Kind::figure:
        return if_given(read_formula(value, parameter.least, parameter.most));
    case Parameter::Kind::id:
        return if_given(reader.index(value, parameter.domain));
    case Parameter::Kind::choice:
        return if_given(value.choice(value.key(), parameter.choices));
    case Parameter::Kind::angles:
        return read_angles(value);
    case Parameter::Kind::flag:
        return std::size_t{value.flag()};
    }
    return {};
}

template <class Interface>
std::shared_ptr<const Interface> make(const HookRow<Interface>& row, const std::vector<Argument>& arguments,
                                      const data::Value& place) {
    auto [hook, fault] = row.make(arguments);
    if (!fault.empty()) {
        place.fail(fmt::format("'{}' {}", row.name, fault));
    }
    return hook;
}

// Each argument is a key of `table`.
template <class Interface>
std::shared_ptr<const Interface> read_hook(const ContentReader& reader, const HookRow<Interface>& row,
                                           const data::Value& table) {
    std::vector<Argument> arguments;
    arguments.reserve(row.parameters.size());
    for (const Parameter& parameter : row.parameters) {
        arguments.push_back(read_argument(reader, parameter, table[parameter.key]));
    }
    return make(row, arguments, table);
}

void read_effect(const ContentReader& reader, const data::Value& value, Reaction& reaction) {
    const auto& rows = reader.hooks().effects;
    if (const auto index = value["do"].required().choice("effect", names_in(rows))) {
        check_fits(rows[*index], reaction.on, value);
        if (reaction.after && rows[*index].points != HookPoints::all()) {
            value.fail(fmt::format("'{}' works on the attack itself, so it cannot come 'after' it",
                                   rows[*index].name));
        }
        reaction.effects.push_back(read_hook(reader, rows[*index], value));
    } else {
        // Which other keys are valid depends on the effect.
        value.skip();
    }
}

// A condition with no arguments takes a flag, with one argument that value, and with more a table of them.
Requirement read_requirement(const ContentReader& reader, const HookRow<Condition>& row,
                             const data::Value& value, bool wanted) {
    if (row.parameters.empty()) {
        return {make(row, {}, value), value.flag(true) == wanted};
    }
    if (row.parameters.size() == 1) {
        return {make(row, {read_argument(reader, row.parameters.front(), value)}, value), wanted};
    }
    return {read_hook(reader, row, value), wanted};
}

void read_conditions(const ContentReader& reader, const data::Value& table, bool wanted, Reaction& reaction) {
    const auto& rows = reader.hooks().conditions;
    const std::vector<std::string_view> names = names_in(rows);
    for (const data::Value& value : table.entries()) {
        if (const auto index = find_name(value.key(), names)) {
            check_fits(rows[*index], reaction.on, value);
            reaction.requirements.push_back(read_requirement(reader, rows[*index], value, wanted));
        } else {
            value.fail(unknown_name("condition", value.key(), names));
            value.skip();
        }
    }
}

Reaction read_reaction(const ContentReader& reader, const data::Value& value, HookPoint point,
                       std::string_view domain) {
    Reaction reaction{.on = point};
    read_conditions(reader, value["when"], true, reaction);
    read_conditions(reader, value["unless"], false, reaction);
    const bool keeps_count = domain == AbilityDef::domain || domain == RuneDef::domain;
    if (const data::Value once = value["once_a"]) {
        reaction.once_a = read_enum(once, Span::shot);
        if (reaction.once_a == Span::turn && domain != AbilityDef::domain) {
            once.fail("only an ability can act once a turn");
        } else if (reaction.once_a == Span::shot &&
                   !(Subject<FlyingShot>::where | points::assault).has(point)) {
            once.fail(fmt::format("there is no shot in {}", names_of({point})));
        }
    }
    if (keeps_count) {
        reaction.limit = read_formula(value["limit"], 0, limits::factor);
        reaction.cooldown = read_formula(value["cooldown"], 0, limits::turns);
    }
    reaction.after = read_formula(value["after"], 0, limits::turns);
    const data::Value effects = value["effects"].required();
    for (const data::Value& effect : ContentReader::bounded(effects, effects.items(), limits::effects)) {
        read_effect(reader, effect, reaction);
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
                                  names_of(dispatched)));
            hook.skip();
            continue;
        }
        for (const data::Value& reaction : ContentReader::bounded(hook, hook.items(), limits::reactions)) {
            behaviour.add(read_reaction(reader, reaction, point, domain));
        }
    }
    if (dispatched.has(HookPoint::on_target) || domain == WeaponDef::domain || domain == LawDef::domain) {
        const data::Value filters = entry["filters"];
        for (const data::Value& filter : ContentReader::bounded(filters, filters.items(), limits::slots)) {
            behaviour.filters.push_back(read_targeter(reader, filter));
        }
    }
    return behaviour;
}

std::shared_ptr<const Targeter> read_targeter(const ContentReader& reader, const data::Value& value) {
    const auto& rows = reader.hooks().targeters;
    const std::vector<std::string_view> names = names_in(rows);
    const auto index = (value.is_table() ? value["do"].required() : value).choice("targeter", names);
    if (!index) {
        value.skip();
        return make(rows[find_name("nearest", names).value()], {}, value);
    }
    const HookRow<Targeter>& row = rows[*index];
    if (value.is_table()) {
        return read_hook(reader, row, value);
    }
    if (const auto needed = std::ranges::find(row.parameters, true, &Parameter::required);
        needed != row.parameters.end()) {
        value.fail(
            fmt::format("'{0}' needs '{1}': write {{ do = \"{0}\", {1} = ... }}", row.name, needed->key));
    }
    return make(row, std::vector<Argument>(row.parameters.size()), value);
}

} // namespace carom
