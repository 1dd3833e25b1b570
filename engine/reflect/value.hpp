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

// All the elements of a sequence, for a loop: `element` would walk a linked list or a map anew for each.
// Those of an unordered container come in an order that depends only on their values.
class Elements {
public:
    explicit Elements(ConstValue list);

    [[nodiscard]] std::size_t size() const { return size_; }
    ConstValue operator[](std::size_t index) const {
        return {element_,
                addresses_.empty() ? list_.type->sequence.at(list_.data, index) : addresses_[index]};
    }

private:
    ConstValue list_;
    const Type* element_;
    std::size_t size_;
    std::vector<const void*> addresses_;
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
    // Calls `edit` with this sequence as a list that can be resized and whose elements can be changed. For a
    // set or a map that is a copy, which is then taken back; `element` and `at` throw Error for those, and so
    // does an edit that repeats a key.
    void edit_list(const std::function<void(Value)>& edit) const;
    // Calls `edit` with the part at a path, which may lead through sets and maps.
    void edit_at(std::string_view path, const std::function<void(Value)>& edit) const;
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
