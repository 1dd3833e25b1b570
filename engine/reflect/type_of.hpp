// Builds the table for a C++ type, on first use. Nothing here is instantiated until `type_of` is called.
//
// Numbers, strings, arrays, the standard containers, optionals, pairs, tuples and variants need no field
// list. An enum or a plain struct without one does not compile. Any other type without one is opaque.
#pragma once

#include "engine/core/fixed.hpp"
#include "engine/core/id.hpp"
#include "engine/core/inline_vector.hpp"
#include "engine/core/small_vector.hpp"
#include "engine/core/time.hpp"
#include "engine/reflect/describe.hpp"
#include "engine/reflect/sequence_of.hpp"
#include "engine/reflect/type.hpp"

#include <concepts>
#include <limits>
#include <string>
#include <tuple>
#include <type_traits>
#include <variant>

namespace carom::reflect {

namespace detail {

template <class T>
concept Handle = requires(T handle) { T::from_bits(handle.bits()); };

template <class T>
concept DescribedEnum = requires { carom_enum_title(Tag<T>{}); };

template <class T>
concept Time = std::same_as<T, Tick> || std::same_as<T, Ticks>;

Type scalar_type(Kind kind, std::size_t size, const Scalar& scalar);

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

// The visitor that CAROM_REFLECT feeds.
class RecordBuilder {
public:
    RecordBuilder(const void* prototype, std::size_t size);

    void record(std::string_view name);
    template <class Member>
    void field(std::string_view name, const Member& member) {
        add(name, static_cast<const void*>(std::addressof(member)), type_of<Member>());
    }
    void add(std::string_view name, const void* member, const Type& type);
    // `memberwise` says that moving the record does nothing but move its fields.
    Type finish(bool memberwise);

private:
    const void* prototype_;
    Type type_;
};

template <class T>
concept Described =
    requires(const T& object, RecordBuilder& builder) { carom_describe(Tag<T>{}, object, builder); };

template <class T>
struct AnyBaseOf {
    template <class Base>
        requires(std::is_base_of_v<Base, T> && !std::is_same_v<Base, T>)
    operator Base() const;
};

// An aggregate has no constructor of its own, but a base class, which is initialised first, may have one.
template <class T>
concept Memberwise = std::is_aggregate_v<T> && !requires { T{AnyBaseOf<T>{}}; };

// Calls `describe(object, builder)`, which takes only the addresses of the object's members.
template <class T, class Describe>
Type record_of(Describe describe) {
    const auto build_from = [&](const T& prototype) {
        RecordBuilder builder(std::addressof(prototype), sizeof(T));
        describe(prototype, builder);
        return builder.finish(Memberwise<T>);
    };
    if constexpr (std::is_default_constructible_v<T>) {
        return build_from(T());
    } else {
        alignas(T) static const std::array<std::byte, sizeof(T)> room{};
        return build_from(*reinterpret_cast<const T*>(room.data()));
    }
}

// "0", "1" and so on, which name the parts of a tuple or a variant.
std::string_view part_name(std::size_t index);

template <class T>
Type build(Tag<T> tag) {
    if constexpr (std::is_integral_v<T>) {
        return castable_of<T>(std::same_as<T, bool> ? Kind::boolean : Kind::integer,
                              static_cast<std::int64_t>(std::numeric_limits<T>::min()),
                              static_cast<std::int64_t>(std::numeric_limits<T>::max()));
    } else if constexpr (std::is_enum_v<T> && !DescribedEnum<T>) {
        static_assert(DescribedEnum<T>,
                      "this enum needs a list of its names: write CAROM_REFLECT_ENUM after it");
        return {};
    } else if constexpr (std::is_enum_v<T>) {
        Type type =
            castable_of<T>(Kind::enumeration, 0, static_cast<std::int64_t>(enum_names<T>().size()) - 1);
        type.enumerators = enum_names<T>();
        type.name = carom_enum_title(tag);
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
    } else if constexpr (Described<T>) {
        return record_of<T>(
            [tag](const T& prototype, RecordBuilder& builder) { carom_describe(tag, prototype, builder); });
    } else if constexpr (Container<T>) {
        return container_of<T>();
    } else {
        static_assert(!std::is_aggregate_v<T> || std::is_empty_v<T>,
                      "this struct needs a field list: write CAROM_REFLECT after it");
        return {.kind = Kind::record, .size = sizeof(T), .opaque = !std::is_empty_v<T>};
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
    return array_of<std::array<Element, Size>>(Size, Size, [](void*, std::size_t) {});
}

// NOLINTBEGIN(modernize-avoid-c-arrays): it describes other people's members.
template <class Element, std::size_t Size>
Type build(Tag<Element[Size]>) {
    return array_of<Element[Size]>(Size, Size, [](void*, std::size_t) {});
}
// NOLINTEND(modernize-avoid-c-arrays)

template <class Element, std::size_t Capacity>
Type build(Tag<InlineVector<Element, Capacity>>) {
    using List = InlineVector<Element, Capacity>;
    return array_of<List>(0, Capacity, [](void* object, std::size_t size) {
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
    return array_of<List>(0, Capacity,
                          [](void* list, std::size_t size) { static_cast<List*>(list)->resize(size); });
}

template <class Element>
Type build(Tag<std::optional<Element>>) {
    using Maybe = std::optional<Element>;
    return sequence_type(sizeof(Maybe), {.element = &type_of<Element>,
                                         .size = [](const void* maybe) -> std::size_t {
                                             return static_cast<const Maybe*>(maybe)->has_value();
                                         },
                                         .at = [](const void* maybe, std::size_t) -> const void* {
                                             return std::addressof(static_cast<const Maybe*>(maybe)->value());
                                         },
                                         .resize =
                                             [](void* object, std::size_t size) {
                                                 if (Maybe& maybe = *static_cast<Maybe*>(object); size == 0) {
                                                     maybe.reset();
                                                 } else if (!maybe) {
                                                     maybe.emplace(default_of<Element>());
                                                 }
                                             },
                                         .most = 1});
}

template <class First, class Second>
Type build(Tag<std::pair<First, Second>>) {
    return record_of<std::pair<First, Second>>([](const auto& pair, RecordBuilder& builder) {
        builder.field("first", pair.first);
        builder.field("second", pair.second);
    });
}

template <class... Parts>
Type build(Tag<std::tuple<Parts...>>) {
    return record_of<std::tuple<Parts...>>([](const auto& tuple, RecordBuilder& builder) {
        std::size_t index = 0;
        std::apply([&](const auto&... parts) { (builder.field(part_name(index++), parts), ...); }, tuple);
    });
}

// One alternative of a variant, as a list of one while it is the one held. Only choosing another empties it.
template <class Variant, std::size_t Index>
const Type& alternative_of() {
    using Element = std::variant_alternative_t<Index, Variant>;
    static const Type type =
        sequence_type(sizeof(Variant), {.element = &type_of<Element>,
                                        .size = [](const void* one) -> std::size_t {
                                            return static_cast<const Variant*>(one)->index() == Index;
                                        },
                                        .at = [](const void* one, std::size_t) -> const void* {
                                            return std::get_if<Index>(static_cast<const Variant*>(one));
                                        },
                                        .resize =
                                            [](void* object, std::size_t size) {
                                                if (Variant& one = *static_cast<Variant*>(object);
                                                    size == 1 && one.index() != Index) {
                                                    one.template emplace<Index>(default_of<Element>());
                                                }
                                            },
                                        .most = 1});
    return type;
}

template <class... Alternatives>
Type build(Tag<std::variant<Alternatives...>>) {
    using Variant = std::variant<Alternatives...>;
    return []<std::size_t... Index>(std::index_sequence<Index...>) {
        return Type{.kind = Kind::record,
                    .size = sizeof(Variant),
                    .fields = {Field{part_name(Index), 0, &alternative_of<Variant, Index>()}...}};
    }(std::index_sequence_for<Alternatives...>{});
}

template <class T>
Type built() {
    Type type = build(Tag<T>{});
    type.moves_as_bytes = type.moves_as_bytes || std::is_trivially_copyable_v<T>;
    return type;
}

} // namespace detail

template <class T>
const Type& type_of() {
    static const Type type = detail::built<std::remove_const_t<T>>();
    return type;
}

} // namespace carom::reflect
