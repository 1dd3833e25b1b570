// A hook's arguments are its reflected fields, and a field's type says what content may give it:
//
//     Figure<0, 32>        a formula, within those limits at tier 1
//     StatusId, Target     the id of an entry, or the name of an enumerator
//     Angles               a list of degrees
//     bool                 a flag; false if absent
//     a reflected struct   its own fields, as further keys beside the others
//
// An argument is required unless it is a flag or a std::optional.
#pragma once

#include "game/model/definitions.hpp"

#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace carom {

template <int Least, int Most>
struct Figure : Formula {
    static constexpr int least = Least;
    static constexpr int most = Most;
};

inline constexpr int most_counted = 32;

using Amount = Figure<-1'000'000, 1'000'000>;
using Quantity = Figure<0, 1'000'000>;
using Share = Figure<0, 1000>;
using Radius = Figure<0, 32>;
using Count = Figure<0, most_counted>;
using Distance = Figure<0, 1024>;
using Duration = Figure<0, 100'000>; // in turns
using Tier = Figure<1, 100>;
using Angles = std::vector<int>; // clockwise, in multiples of 15

// One argument, as the reader and the manual see it.
struct Parameter {
    enum class Kind : std::uint8_t { figure, id, choice, angles, flag };

    std::string_view key;
    Kind kind = Kind::figure;
    bool required = true;
    int least = 0;
    int most = 0;
    std::string_view domain;                   // of an id
    std::span<const std::string_view> choices; // of an enum
};

// What content gave for one parameter: nothing, a formula, angles, or the index of an id, a choice or a flag.
using Argument = std::variant<std::monostate, Formula, Angles, std::size_t>;

namespace detail {

template <class T>
concept IsFigure = std::is_base_of_v<Formula, T>;

// Calls `leaf(key, field)` for each field, and for those of each struct among them.
template <class Leaf>
struct FieldWalker {
    Leaf leaf;

    void record(std::string_view /*name*/) {}

    template <class T>
    void field(std::string_view key, const T& described) {
        // Reflection hands out const fields, but the walk always starts from an object that is not const.
        T& value = const_cast<T&>(described);
        if constexpr (requires { carom_describe(reflect::detail::Tag<T>{}, described, *this); }) {
            carom_describe(reflect::detail::Tag<T>{}, described, *this);
        } else {
            leaf(key, value);
        }
    }
};

template <class T>
Parameter parameter_for(std::string_view key, const T& /*field*/) {
    using enum Parameter::Kind;
    if constexpr (IsFigure<T>) {
        return {.key = key, .kind = figure, .least = T::least, .most = T::most};
    } else if constexpr (std::is_enum_v<T>) {
        return {.key = key, .kind = choice, .choices = reflect::enum_names<T>()};
    } else if constexpr (std::is_same_v<T, Angles>) {
        return {.key = key, .kind = angles};
    } else {
        static_assert(std::is_same_v<T, bool>,
                      "see the top of this file for the types that an argument may have");
        return {.key = key, .kind = flag, .required = false};
    }
}

template <class Definition>
Parameter parameter_for(std::string_view key, const Id<Definition>& /*field*/) {
    return {.key = key, .kind = Parameter::Kind::id, .domain = Definition::domain};
}

template <class T>
Parameter parameter_for(std::string_view key, const std::optional<T>& /*field*/) {
    Parameter parameter = parameter_for(key, T{});
    parameter.required = false;
    return parameter;
}

template <class T>
void assign(T& field, const Argument& argument) {
    if constexpr (IsFigure<T>) {
        field = {std::get<Formula>(argument)};
    } else if constexpr (std::is_same_v<T, Angles>) {
        field = std::get<Angles>(argument);
    } else if constexpr (std::is_class_v<T>) {
        field = {static_cast<std::uint16_t>(std::get<std::size_t>(argument))};
    } else {
        field = static_cast<T>(std::get<std::size_t>(argument));
    }
}

template <class T>
void assign(std::optional<T>& field, const Argument& argument) {
    assign(field.emplace(), argument);
}

template <class Type, class Leaf>
void each_field(Type& hook, Leaf leaf) {
    if constexpr (!std::is_empty_v<Type>) {
        FieldWalker<Leaf> walker{leaf};
        carom_describe(reflect::detail::Tag<Type>{}, hook, walker);
    }
}

} // namespace detail

template <class Type>
std::vector<Parameter> parameters_of() {
    std::vector<Parameter> parameters;
    Type hook{};
    detail::each_field(hook, [&](std::string_view key, const auto& field) {
        parameters.push_back(detail::parameter_for(key, field));
    });
    return parameters;
}

// There is one argument for each of `parameters_of<Type>()`.
template <class Type>
Type from_arguments(std::span<const Argument> arguments) {
    Type hook{};
    detail::each_field(hook, [&](std::string_view, auto& field) {
        if (!std::holds_alternative<std::monostate>(arguments.front())) {
            detail::assign(field, arguments.front());
        }
        arguments = arguments.subspan(1);
    });
    return hook;
}

// An optional figure at a tier.
template <class Figure>
Fixed value_or(const std::optional<Figure>& figure, int tier, Fixed otherwise = {}) {
    return figure ? figure->at(tier) : otherwise;
}

} // namespace carom
