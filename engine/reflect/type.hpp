// The run-time table that describes a type. Everything generic is an ordinary function over these tables.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace carom::reflect {

enum class Kind : std::uint8_t {
    // Scalars, each of which is one whole number underneath.
    boolean,
    integer,
    enumeration,
    fixed,  // Fixed::raw()
    tick,   // Tick::count
    ticks,  // Ticks::count
    entity, // ecs::Entity::bits()
    id,     // the index, or -1 for none
    // The rest.
    text, // std::string
    record,
    sequence, // an array, a container, or an optional as a list of at most one
    // One more scalar, which comes last so that the others keep their numbers.
    real, // a float or a double, as the bits of a double
};

struct Type;

struct Field {
    std::string_view name;
    std::size_t offset = 0;
    const Type* type = nullptr;
};

struct Scalar {
    std::int64_t (*read)(const void* object) = nullptr;
    void (*write)(void* object, std::int64_t number) = nullptr;
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
    bool unsigned_64 = false; // the number is a bit pattern, and every pattern is valid
};

// Changes the list at an address, which is of the given type.
using ListEdit = std::function<void(const Type& type, void* list)>;

struct Sequence {
    const Type& (*element)() = nullptr; // a function, so that a struct may hold a vector of itself
    std::size_t (*size)(const void* object) = nullptr;
    // A list has one of these: the second if its elements can only be reached one after another.
    const void* (*at)(const void* object, std::size_t index) = nullptr;
    std::vector<const void*> (*addresses)(const void* object) = nullptr;
    // And one of these: the second if its elements cannot be changed in place, as a map's keys cannot. That
    // edits a copy, and takes it back unless it repeats a key.
    void (*resize)(void* object, std::size_t size) = nullptr;
    bool (*rebuild)(void* object, const ListEdit& edit) = nullptr;
    std::size_t fewest = 0;
    std::size_t most = 0;
    bool unordered = false; // two equal lists may hold their elements in different orders
};

struct Type {
    Kind kind = Kind::record;
    std::size_t size = 0;
    std::string_view name;                         // of a record or an enumeration
    std::vector<Field> fields;                     // of a record
    std::span<const std::string_view> enumerators; // of an enumeration
    std::string_view domain;                       // of an id
    Scalar scalar;
    Sequence sequence;
    // Copying its bytes elsewhere, and forgetting the original, is as good as moving it.
    bool moves_as_bytes = false;
    // A record of no fields that stands for something with no description, such as a pointer or a function.
    bool opaque = false;

    [[nodiscard]] bool is_scalar() const { return kind <= Kind::id || kind == Kind::real; }
};

[[nodiscard]] Type with_name(Type type, std::string_view name);

} // namespace carom::reflect
