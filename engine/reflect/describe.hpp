// The two macros that describe a type once, for hashing, comparing, saving and inspecting.
//
//     CAROM_REFLECT(Health, hull, shield)
//     CAROM_REFLECT_ENUM(Stance, idle, throw_)
//
// Write them after the type, in its own namespace. A list that leaves out a member does not compile.
// Enumerators count from zero, and a trailing underscore is not part of the name.
#pragma once

#include "engine/reflect/for_each.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace carom::reflect {

namespace detail {

// Lets argument-dependent lookup find a description in the namespace of T.
template <class T>
struct Tag {};

constexpr std::string_view enumerator_name(std::string_view spelling) {
    return spelling.back() == '_' ? spelling.substr(0, spelling.size() - 1) : spelling;
}

template <class Enum>
inline constexpr auto enumerators = carom_enumerators(Tag<Enum>{});

} // namespace detail

template <class Enum>
constexpr std::span<const std::string_view> enum_names() {
    return detail::enumerators<Enum>;
}

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>()[static_cast<std::size_t>(value)];
}

// The enumerator with exactly this name, or nothing.
template <class Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
    for (std::size_t index = 0; index < enum_names<Enum>().size(); ++index) {
        if (enum_names<Enum>()[index] == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace carom::reflect

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names, not expressions.
#define CAROM_NEXT_BINDING(name) , bound_##name
#define CAROM_BINDINGS(first, ...) bound_##first CAROM_FOR_EACH(CAROM_NEXT_BINDING, __VA_ARGS__)
#define CAROM_VISIT_FIELD(name) visitor.field(#name, described.name);

// A structured binding compiles only if it names as many things as the struct has members.
#define CAROM_REFLECT(Type, ...)                                                                             \
    template <class Visitor>                                                                                 \
    void carom_describe(::carom::reflect::detail::Tag<Type>, [[maybe_unused]] const Type& described,         \
                        Visitor& visitor) {                                                                  \
        static_assert(__VA_OPT__(true ||) std::is_empty_v<Type>, "the field list misses a member");          \
        __VA_OPT__([[maybe_unused]] const auto& [CAROM_BINDINGS(__VA_ARGS__)] = described;)                  \
        visitor.record(#Type);                                                                               \
        CAROM_FOR_EACH(CAROM_VISIT_FIELD, __VA_ARGS__)                                                       \
    }

#define CAROM_ENUM_CASE(name) case Described::name:
#define CAROM_ENUM_COUNT(name) +1
#define CAROM_ENUM_NAME(name)                                                                                \
    names[static_cast<std::size_t>(Described::name)] = ::carom::reflect::detail::enumerator_name(#name);

// A switch must name every enumerator, and each value must be an index of the array.
#define CAROM_REFLECT_ENUM(Enum, ...)                                                                        \
    [[maybe_unused]] constexpr std::string_view carom_enum_title(::carom::reflect::detail::Tag<Enum>) {      \
        return #Enum;                                                                                        \
    }                                                                                                        \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wswitch\"")                              \
        [[maybe_unused]] constexpr auto                                                                      \
        carom_enumerators(::carom::reflect::detail::Tag<Enum>) {                                             \
        using Described = Enum;                                                                              \
        std::array<std::string_view, 0 CAROM_FOR_EACH(CAROM_ENUM_COUNT, __VA_ARGS__)> names{};               \
        switch (Described{}) {                                                                               \
            CAROM_FOR_EACH(CAROM_ENUM_CASE, __VA_ARGS__)                                                     \
            CAROM_FOR_EACH(CAROM_ENUM_NAME, __VA_ARGS__)                                                     \
        }                                                                                                    \
        return names;                                                                                        \
    }                                                                                                        \
    _Pragma("GCC diagnostic pop")
// NOLINTEND(bugprone-macro-parentheses)
