// An object of any described type, as a table and an address: walk into it, read it and change it.
//
// A value does not own its object. Every change is range-checked, and a refused one changes nothing.
#pragma once

#include "engine/reflect/type_of.hpp"

#include <stdexcept>

namespace carom::reflect {

// A path that leads nowhere, or a value that does not fit. The message is written for a person.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct ConstValue {
    const Type* type = nullptr;
    const void* data = nullptr;

    // Of a record.
    [[nodiscard]] ConstValue field(const Field& field) const {
        return {field.type, static_cast<const std::byte*>(data) + field.offset};
    }
    // Of a sequence.
    [[nodiscard]] std::size_t size() const { return type->sequence.size(data); }
    [[nodiscard]] ConstValue element(std::size_t index) const;
    // Of a scalar; Kind says what the number means.
    [[nodiscard]] std::int64_t number() const { return type->scalar.read(data); }
    // Of text.
    [[nodiscard]] const std::string& text() const { return *static_cast<const std::string*>(data); }

    // The part at a path such as "stacks[0].tier"; the empty path is the whole. Throws Error.
    [[nodiscard]] ConstValue at(std::string_view path) const;
};

struct Value {
    const Type* type = nullptr;
    void* data = nullptr;

    operator ConstValue() const { return {type, data}; }

    [[nodiscard]] Value field(const Field& field) const;
    [[nodiscard]] Value element(std::size_t index) const;
    [[nodiscard]] Value at(std::string_view path) const;
    [[nodiscard]] std::size_t size() const { return type->sequence.size(data); }
    [[nodiscard]] std::string& text() const { return *static_cast<std::string*>(data); }

    // These throw Error for a number or a size out of range. New elements have their default values.
    void set_number(std::int64_t number) const;
    void resize(std::size_t size) const;
};

template <class T>
ConstValue value_of(const T& object) {
    return {&type_of<T>(), &object};
}

template <class T>
Value value_of(T& object) {
    return {&type_of<T>(), &object};
}

} // namespace carom::reflect
