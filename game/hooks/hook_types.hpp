// Writing a hook. An effect, a condition or a targeter is one struct, whose reflected fields are its
// arguments (see arguments.hpp). docs/combat.md walks through one of each.
//
// Every hook has:     `name` and `manual`, and `words(const Phrasing&)`, which tells the player what it does.
// An effect has:      `run(...)`, and may have `facts(int tier)` for the bots.
// A condition has:    `holds(...)`.
//                     The parameters of `run` and `holds` are any of those in subjects.hpp.
// A targeter has any: `prepare(FoeFinder&)`, `judge(Candidate&, const FoeFinder&)`, `choose(FoeFinder&)` and
//                     `needs_line`.
// Any may have:       `fault()`, which says why its arguments make no sense together; and `where`, the hook
//                     points at which it is legal, if those are not the ones that its parameters imply.
#pragma once

#include "game/english/phrasing.hpp"
#include "game/hooks/hook_table.hpp"
#include "game/hooks/subjects.hpp"
#include "game/rules/foe_finder.hpp"

#include <algorithm>

namespace carom {
namespace detail {

template <class Type, class Interface>
class HookObject : public Interface {
public:
    explicit HookObject(Type hook) : hook_(std::move(hook)) {}

    [[nodiscard]] std::string_view name() const final { return Type::name; }
    [[nodiscard]] std::string words(const Phrasing& phrasing) const final { return hook_.words(phrasing); }

protected:
    [[nodiscard]] const Type& hook() const { return hook_; }

private:
    Type hook_;
};

template <class Type>
struct EffectObject final : HookObject<Type, Effect> {
    using HookObject<Type, Effect>::HookObject;

    void run(const Cue& cue) const override { call_with_subjects(this->hook(), &Type::run, cue); }
    [[nodiscard]] bool works_on_the_attack() const override {
        return points_for(&Type::run) != points::everywhere;
    }
    [[nodiscard]] EffectFacts facts([[maybe_unused]] int tier) const override {
        if constexpr (requires { &Type::facts; }) {
            return this->hook().facts(tier);
        }
        return {};
    }
};

template <class Type>
struct ConditionObject final : HookObject<Type, Condition> {
    using HookObject<Type, Condition>::HookObject;

    [[nodiscard]] bool holds(const Cue& cue) const override {
        return call_with_subjects(this->hook(), &Type::holds, cue);
    }
};

template <class Type>
struct TargeterObject final : HookObject<Type, Targeter> {
    using HookObject<Type, Targeter>::HookObject;

    void prepare([[maybe_unused]] FoeFinder& finder) const override {
        if constexpr (requires { &Type::prepare; }) {
            this->hook().prepare(finder);
        }
    }
    void judge([[maybe_unused]] Candidate& candidate,
               [[maybe_unused]] const FoeFinder& finder) const override {
        if constexpr (requires { &Type::judge; }) {
            this->hook().judge(candidate, finder);
        }
    }
    void choose([[maybe_unused]] FoeFinder& finder) const override {
        if constexpr (requires { &Type::choose; }) {
            this->hook().choose(finder);
        }
    }
    [[nodiscard]] bool judges() const override {
        return requires { &Type::judge; };
    }
    [[nodiscard]] bool needs_line() const override {
        if constexpr (requires { Type::needs_line; }) {
            return Type::needs_line;
        }
        return true;
    }
};

// A hook of a name that is taken replaces the earlier one.
template <class Object, class Type, class Interface>
void add_row(std::vector<HookRow<Interface>>& rows, HookPoints points) {
    if constexpr (requires { Type::where; }) {
        points = Type::where;
    }
    const auto make = [](std::span<const Argument> arguments) {
        const Type hook = from_arguments<Type>(arguments);
        typename HookRow<Interface>::Made made{std::make_shared<const Object>(hook)};
        if constexpr (requires { &Type::fault; }) {
            made.fault = hook.fault();
        }
        return made;
    };
    std::erase_if(rows, [](const HookRow<Interface>& row) { return row.name == Type::name; });
    rows.push_back({Type::name, Type::manual, parameters_of<Type>(), points, make});
}

} // namespace detail

template <class... Types>
void add_effects(HookTable& table) {
    (detail::add_row<detail::EffectObject<Types>, Types>(table.effects, points_for(&Types::run)), ...);
}

template <class... Types>
void add_conditions(HookTable& table) {
    (detail::add_row<detail::ConditionObject<Types>, Types>(table.conditions, points_for(&Types::holds)),
     ...);
}

template <class... Types>
void add_targeters(HookTable& table) {
    (detail::add_row<detail::TargeterObject<Types>, Types>(table.targeters, points::everywhere), ...);
}

} // namespace carom
