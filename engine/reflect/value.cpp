#include "engine/reflect/value.hpp"

#include "engine/reflect/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace carom::reflect {

namespace {

// A part of a mutable object is mutable.
Value writable(ConstValue part) {
    return {part.type, const_cast<void*>(part.data)};
}

ConstValue field_named(ConstValue record, std::string_view name) {
    std::string known;
    for (const Field& field : record.type->fields) {
        if (field.name == name) {
            return record.field(field);
        }
        known += known.empty() ? "; there is " : ", ";
        known += field.name;
    }
    throw Error(fmt::format("no field '{}'{}", name, known));
}

// `subscript` is written with its brackets.
ConstValue element_at(ConstValue list, std::string_view subscript) {
    if (list.type->kind != Kind::sequence) {
        throw Error(fmt::format("'{}' follows something that is not a list", subscript));
    }
    std::size_t index = 0;
    const char* end = subscript.data() + subscript.size();
    const auto parsed = std::from_chars(subscript.data() + 1, end, index);
    if (parsed.ec != std::errc{} || std::string_view(parsed.ptr, end) != "]" || index >= list.size()) {
        throw Error(fmt::format("no element {} in a list of {}", subscript, list.size()));
    }
    return list.element(index);
}

// Takes a field's name, or a subscript with its brackets, off the front of a path.
std::string_view take_step(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find_first_of(".[", 1));
    path.remove_prefix(step.size());
    return step;
}

ConstValue after_step(ConstValue whole, std::string_view step) {
    if (step.front() == '[') {
        return element_at(whole, step);
    }
    return field_named(whole, step.front() == '.' ? step.substr(1) : step);
}

void require_in_place(const Type& type) {
    if (type.sequence.rebuild != nullptr) {
        throw Error("the elements of this container cannot be changed in place");
    }
}

} // namespace

Elements::Elements(ConstValue list)
    : list_(list), element_(&list.type->sequence.element()), size_(list.size()) {
    const Sequence& sequence = list.type->sequence;
    if (sequence.addresses != nullptr) {
        addresses_ = sequence.addresses(list.data);
    }
    if (sequence.unordered) {
        std::ranges::sort(addresses_, {}, [&](const void* address) { return hash({element_, address}); });
    }
}

ConstValue ConstValue::element(std::size_t index) const {
    return Elements(*this)[index];
}

ConstValue ConstValue::at(std::string_view path) const {
    ConstValue part = *this;
    while (!path.empty()) {
        part = after_step(part, take_step(path));
    }
    return part;
}

Value Value::field(const Field& field) const {
    return writable(ConstValue(*this).field(field));
}

Value Value::element(std::size_t index) const {
    require_in_place(*type);
    return writable(ConstValue(*this).element(index));
}

Value Value::at(std::string_view path) const {
    Value part = *this;
    while (!path.empty()) {
        require_in_place(*part.type);
        part = writable(after_step(part, take_step(path)));
    }
    return part;
}

void Value::edit_list(const std::function<void(Value)>& edit) const {
    const auto edit_copy = [&](const Type& list_type, void* list) { edit({&list_type, list}); };
    if (type->sequence.rebuild == nullptr) {
        edit(*this);
    } else if (!type->sequence.rebuild(data, edit_copy)) {
        throw Error("two elements would have the same key");
    }
}

void Value::edit_at(std::string_view path, const std::function<void(Value)>& edit) const {
    if (path.empty()) {
        edit(*this);
        return;
    }
    const std::string_view step = take_step(path);
    edit_list([&](Value whole) { writable(after_step(whole, step)).edit_at(path, edit); });
}

void Value::set_number(std::int64_t number) const {
    const Scalar& scalar = type->scalar;
    if (!scalar.unsigned_64 && (number < scalar.lowest || number > scalar.highest)) {
        throw Error(fmt::format("{} is outside {} to {}", number, scalar.lowest, scalar.highest));
    }
    scalar.write(data, number);
}

void Value::resize(std::size_t size) const {
    const Sequence& sequence = type->sequence;
    if (size < sequence.fewest || size > sequence.most) {
        throw Error(
            fmt::format("this list holds {} to {} items, not {}", sequence.fewest, sequence.most, size));
    }
    edit_list([size](Value list) { list.type->sequence.resize(list.data, size); });
}

} // namespace carom::reflect
