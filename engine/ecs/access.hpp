// What a piece of code may do to a world, as types for the compiler and as data for the schedule.
#pragma once

#include "engine/ecs/type_key.hpp"

#include <cstdint>
#include <type_traits>

namespace carom::ecs {

// In a scope: may spawn and destroy entities, and add and remove any component.
struct Structure {};

// In a scope: only appends to the resource T, such as a log, so it need not be ordered against others that
// do.
template <class T>
struct Appends {};

enum class Mode : std::uint8_t { read, append, write };

struct Access {
    const TypeKey* key = nullptr; // of a component, a resource or Structure
    Mode mode = Mode::read;
    bool maybe_component = false; // false if the declaration alone shows that it is a resource
};

namespace detail {

template <class T>
inline constexpr Access access_of{&type_key<std::remove_const_t<T>>,
                                  std::is_const_v<T> ? Mode::read : Mode::write,
                                  std::is_trivially_copyable_v<T>};

template <class T>
inline constexpr Access access_of<Appends<T>>{&type_key<T>, Mode::append, false};

// Whether declaring `Declared...` allows what declaring `Wanted` would.
template <class Wanted, class... Declared>
inline constexpr bool grants = (std::is_same_v<Wanted, Declared> || ...);

template <class T, class... Declared>
inline constexpr bool grants<const T, Declared...> = (std::is_same_v<const T, const Declared> || ...);

template <class T, class... Declared>
inline constexpr bool grants<Appends<T>, Declared...> =
    grants<T, Declared...> || (std::is_same_v<Appends<T>, Declared> || ...);

} // namespace detail

} // namespace carom::ecs
