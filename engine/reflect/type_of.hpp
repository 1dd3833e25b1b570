// Builds the table for a C++ type, on first use. Nothing here is instantiated until `type_of` is called.
#pragma once

#include "engine/core/fixed.hpp"
#include "engine/core/id.hpp"
#include "engine/core/inline_vector.hpp"
#include "engine/core/small_vector.hpp"
#include "engine/core/time.hpp"
#include "engine/reflect/describe.hpp"
#include "engine/reflect/type.hpp"

#include <concepts>
#include <limits>
#include <string>
#include <type_traits>

namespace carom::reflect {

template <class T>
const Type& type_of();

namespace detail {

// The most elements that a file or an edit may ask of a std::vector.
inline constexpr std::size_t longest_vector = std::size_t{1} << 22;

template <class T>
concept Handle = requires(T handle) { T::from_bits(handle.bits()); };

template <class T>
concept Time = std::same_as<T, Tick> || std::same_as<T, Ticks>;

Type scalar_type(Kind kind, std::size_t size, const Scalar& scalar);
Type sequence_type(std::size_t size, const Sequence& sequence);

// `ToNumber` and `FromNumber` are the types of lambdas that capture nothing.
template <class T, class ToNumber, class FromNumber>
Type scalar_of(Kind kind, std::int64_t lowest, std::int64_t highest, ToNumber, FromNumber) {
    return scalar_type(
        kind, sizeof(T),
        {.read =
             [](const void* object) {
                 return static_cast<std::int64_t>(ToNumber{}(*static_cast<const T*>(object)));
             },
         .write = [](void* object, std::int64_t number) { *static_cast<T*>(object) = FromNumber{}(number); },
         .lowest = lowest,
         .highest = highest,
         .unsigned_64 = Handle<T> || (std::is_unsigned_v<T> && sizeof(T) == sizeof(std::uint64_t))});
}

template <class T>
Type castable_of(Kind kind, std::int64_t lowest, std::int64_t highest) {
    return scalar_of<T>(
        kind, lowest, highest, [](T value) { return value; },
        [](std::int64_t number) { return static_cast<T>(number); });
}

template <class List, class Element>
Type sequence_of(std::size_t fewest, std::size_t most, void (*resize)(void*, std::size_t)) {
    return sequence_type(sizeof(List),
                         {.element = &type_of<Element>,
                          .size = [](const void* list) { return static_cast<const List*>(list)->size(); },
                          .data = [](const void* list) -> const void* {
                              return std::span<const Element>(*static_cast<const List*>(list)).data();
                          },
                          .resize = resize,
                          .fewest = fewest,
                          .most = most});
}

// The visitor that CAROM_REFLECT feeds.
class RecordBuilder {
public:
    RecordBuilder(const void* prototype, std::size_t size);

    void record(std::string_view name);
    template <class Member>
    void field(const char* name, const Member& member) {
        add(name, &member, type_of<Member>());
    }
    Type finish();

private:
    void add(const char* name, const void* member, const Type& type);

    const void* prototype_;
    Type type_;
};

template <class T>
Type build(Tag<T> tag) {
    if constexpr (std::is_integral_v<T>) {
        return castable_of<T>(std::same_as<T, bool> ? Kind::boolean : Kind::integer,
                              static_cast<std::int64_t>(std::numeric_limits<T>::min()),
                              static_cast<std::int64_t>(std::numeric_limits<T>::max()));
    } else if constexpr (std::is_enum_v<T>) {
        Type type =
            castable_of<T>(Kind::enumeration, 0, static_cast<std::int64_t>(enum_names<T>().size()) - 1);
        type.enumerators = enum_names<T>();
        return type;
    } else if constexpr (Time<T>) {
        using Limits = std::numeric_limits<std::int32_t>;
        return scalar_of<T>(
            std::same_as<T, Tick> ? Kind::tick : Kind::ticks, Limits::min(), Limits::max(),
            [](T value) { return value.count; },
            [](std::int64_t number) { return T{static_cast<std::int32_t>(number)}; });
    } else if constexpr (Handle<T>) {
        return scalar_of<T>(
            Kind::entity, 0, 0, [](T handle) { return handle.bits(); },
            [](std::int64_t number) { return T::from_bits(static_cast<std::uint64_t>(number)); });
    } else {
        const T prototype{};
        RecordBuilder builder(&prototype, sizeof(T));
        carom_describe(tag, prototype, builder);
        return builder.finish();
    }
}

Type build(Tag<float>);
Type build(Tag<double>);
Type build(Tag<Fixed>);
Type build(Tag<std::string>);

template <class Definition>
Type build(Tag<Id<Definition>>) {
    using Index = Id<Definition>;
    Type type = scalar_of<Index>(
        Kind::id, -1, Index::none - 1, [](Index id) { return id ? id.index : -1; },
        [](std::int64_t number) { return Index{static_cast<std::uint16_t>(number)}; });
    type.domain = Definition::domain;
    return type;
}

template <class Element, std::size_t Size>
Type build(Tag<std::array<Element, Size>>) {
    return sequence_of<std::array<Element, Size>, Element>(Size, Size, [](void*, std::size_t) {});
}

template <class Element>
Type build(Tag<std::vector<Element>>) {
    using List = std::vector<Element>;
    return sequence_of<List, Element>(
        0, longest_vector, [](void* list, std::size_t size) { static_cast<List*>(list)->resize(size); });
}

template <class Element, std::size_t Capacity>
Type build(Tag<InlineVector<Element, Capacity>>) {
    using List = InlineVector<Element, Capacity>;
    return sequence_of<List, Element>(0, Capacity, [](void* object, std::size_t size) {
        List& list = *static_cast<List*>(object);
        while (list.size() < size) {
            list.push_back(Element{});
        }
        list.count = static_cast<std::uint8_t>(size);
    });
}

template <class Element, std::size_t InPlace, std::size_t Capacity>
Type build(Tag<SmallVector<Element, InPlace, Capacity>>) {
    using List = SmallVector<Element, InPlace, Capacity>;
    return sequence_of<List, Element>(
        0, Capacity, [](void* list, std::size_t size) { static_cast<List*>(list)->resize(size); });
}

} // namespace detail

template <class T>
const Type& type_of() {
    static const Type type = detail::build(detail::Tag<T>{});
    return type;
}

} // namespace carom::reflect
