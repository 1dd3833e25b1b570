// Builds the tables for arrays and containers.
#pragma once

#include "engine/reflect/type.hpp"

#include <deque>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

namespace carom::reflect {

template <class T>
const Type& type_of();

namespace detail {

// The most elements that a file or an edit may ask of a container.
inline constexpr std::size_t longest_list = std::size_t{1} << 22;

Type sequence_type(std::size_t size, const Sequence& sequence);
[[noreturn]] void throw_no_default();
// In the order in which paths number them.
std::vector<const void*> addresses_in_order(const Type& type, const void* list);

template <class T>
T default_of() {
    if constexpr (std::is_default_constructible_v<T>) {
        return T();
    } else {
        throw_no_default();
    }
}

template <class List>
using ElementOf = std::ranges::range_value_t<const List>;

template <class List>
concept Keyed = requires { typename List::key_type; };

template <class List>
concept Container = std::ranges::forward_range<const List> && requires(List list) { list.clear(); } &&
                    (Keyed<List> || requires(List list) { list.resize(0); });

// The elements of a std::vector<bool> are bits, which have no addresses.
template <class List>
concept Packed = std::is_same_v<std::ranges::range_reference_t<const List>, bool>;

template <class Element>
const void* address_of(const Element& element) {
    return std::addressof(element);
}

inline const void* address_of(bool&& bit) { // NOLINT(cppcoreguidelines-rvalue-reference-param-not-moved)
    static constexpr std::pair both{false, true};
    return bit ? &both.second : &both.first;
}

// All but the means of changing the list.
template <class List>
Sequence readable(std::size_t fewest, std::size_t most) {
    Sequence sequence{.element = &type_of<ElementOf<List>>, .fewest = fewest, .most = most};
    sequence.size = [](const void* list) {
        return static_cast<std::size_t>(std::ranges::distance(*static_cast<const List*>(list)));
    };
    if constexpr (std::ranges::random_access_range<const List>) {
        sequence.at = [](const void* list, std::size_t index) {
            return address_of(
                std::begin(*static_cast<const List*>(list))[static_cast<std::ptrdiff_t>(index)]);
        };
    } else {
        sequence.addresses = [](const void* list) {
            std::vector<const void*> addresses;
            for (const auto& element : *static_cast<const List*>(list)) {
                addresses.push_back(address_of(element));
            }
            return addresses;
        };
    }
    sequence.unordered = requires { typename List::hasher; };
    return sequence;
}

// For a list that holds no pointer to itself, and so moves as its elements do.
template <class List>
Type array_of(std::size_t fewest, std::size_t most, void (*resize)(void*, std::size_t)) {
    Type type = sequence_type(sizeof(List), readable<List>(fewest, most));
    type.sequence.resize = resize;
    type.moves_as_bytes = type_of<ElementOf<List>>().moves_as_bytes;
    return type;
}

template <class Element>
struct Changeable {
    using Type = Element;
};
template <class Key, class Mapped>
struct Changeable<std::pair<const Key, Mapped>> {
    using Type = std::pair<Key, Mapped>;
};

template <class List>
bool rebuild(void* object, const ListEdit& edit) {
    using Copy = std::deque<typename Changeable<ElementOf<List>>::Type>;
    List& list = *static_cast<List*>(object);
    Copy copy;
    for (const void* element : addresses_in_order(type_of<List>(), object)) {
        copy.emplace_back(*static_cast<const ElementOf<List>*>(element));
    }
    edit(type_of<Copy>(), &copy);
    List next = list; // for its comparison or hash, which may have state
    next.clear();
    for (auto& element : copy) {
        next.insert(next.end(), std::move(element));
    }
    if (next.size() != copy.size()) {
        return false;
    }
    list = std::move(next);
    return true;
}

template <class List>
void resize(void* object, std::size_t size) {
    List& list = *static_cast<List*>(object);
    if constexpr (std::is_default_constructible_v<ElementOf<List>>) {
        list.resize(size);
    } else if (std::cmp_not_equal(size, std::ranges::distance(list))) {
        throw_no_default();
    }
}

template <Container List>
Type container_of() {
    Type type = sequence_type(sizeof(List), readable<List>(0, longest_list));
    if constexpr (Keyed<List> || Packed<List>) {
        type.sequence.rebuild = &rebuild<List>;
    } else {
        type.sequence.resize = &resize<List>;
    }
    return type;
}

} // namespace detail

} // namespace carom::reflect
