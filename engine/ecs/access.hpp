// What a piece of code may do to a world, as types for the compiler and as data for the schedule.
#pragma once

#include "engine/ecs/type_key.hpp"
#include "engine/reflect/reflect.hpp"

#include <cstdint>
#include <span>
#include <type_traits>

// CAROM_REFLECT for a component. It also marks the type as one that ecs::AnyComponent covers.
#define CAROM_COMPONENT(Type, ...)                                                                           \
    CAROM_REFLECT(Type __VA_OPT__(, ) __VA_ARGS__)                                                           \
    [[maybe_unused]] constexpr void carom_component(const Type*) {}

namespace carom::ecs {

// In a scope: may spawn and destroy entities, and add and remove any component. `const Structure` may only
// ask which entities are alive.
struct Structure {};

// In a scope: every type declared with CAROM_COMPONENT, so that a wide scope needs no list of them.
struct AnyComponent {};

// In a scope: only appends to the resource T, such as a log, so it need not be ordered against others that
// do. T says what appending is with a nested class `Appender`, which is made from a `T&`.
template <class T>
struct Appends {};

enum class Mode : std::uint8_t { read, append, write };

struct Access {
    const TypeKey* key = nullptr; // of a component, a resource, Structure or AnyComponent
    Mode mode = Mode::read;
    bool maybe_component = false; // false if the declaration alone shows that it is a resource
    // For a query: it touches only entities that have all of the first, and none of the second.
    std::span<const TypeKey* const> with{};
    std::span<const TypeKey* const> without{};
};

namespace detail {

template <class T>
inline constexpr Access access_of{&type_key<std::remove_const_t<T>>,
                                  std::is_const_v<T> ? Mode::read : Mode::write, true};

template <class T>
inline constexpr Access access_of<Appends<T>>{&type_key<T>, Mode::append, false};

template <class T>
concept MarkedComponent = requires(const T* type) { carom_component(type); };

// Whether declaring `Declared...` allows what declaring `Wanted` would.
template <class Wanted, class... Declared>
inline constexpr bool grants = (std::is_same_v<Wanted, Declared> || ...) ||
                               (MarkedComponent<Wanted> && (std::is_same_v<AnyComponent, Declared> || ...));

template <class T, class... Declared>
inline constexpr bool grants<const T, Declared...> =
    (std::is_same_v<const T, const Declared> || ...) ||
    (MarkedComponent<T> && (std::is_same_v<const AnyComponent, const Declared> || ...));

template <class T, class... Declared>
inline constexpr bool grants<Appends<T>, Declared...> =
    grants<T, Declared...> || (std::is_same_v<Appends<T>, Declared> || ...);

} // namespace detail

} // namespace carom::ecs
