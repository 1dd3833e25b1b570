// The run-time table that describes a type. Everything generic is an ordinary function over these tables.
#pragma once

#include <cstddef>
#include <cstdint>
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
    sequence, // std::array, std::vector or InlineVector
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

struct Sequence {
    const Type& (*element)() = nullptr; // a function, so that a struct may hold a vector of itself
    std::size_t (*size)(const void* object) = nullptr;
    const void* (*data)(const void* object) = nullptr;
    void (*resize)(void* object, std::size_t size) = nullptr;
    std::size_t fewest = 0;
    std::size_t most = 0;
};

struct Type {
    Kind kind = Kind::record;
    std::size_t size = 0;
    std::string_view name;                         // of a record
    std::vector<Field> fields;                     // of a record
    std::span<const std::string_view> enumerators; // of an enumeration
    std::string_view domain;                       // of an id
    Scalar scalar;
    Sequence sequence;

    [[nodiscard]] bool is_scalar() const { return kind <= Kind::id || kind == Kind::real; }
};

} // namespace carom::reflect
