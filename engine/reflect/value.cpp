#include "engine/reflect/value.hpp"

#include <fmt/format.h>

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

} // namespace

ConstValue ConstValue::element(std::size_t index) const {
    const Type& element = type->sequence.element();
    return {&element, static_cast<const std::byte*>(type->sequence.data(data)) + (index * element.size)};
}

ConstValue ConstValue::at(std::string_view path) const {
    ConstValue part = *this;
    while (!path.empty()) {
        const std::string_view step = path.substr(0, path.find_first_of(".[", 1));
        path.remove_prefix(step.size());
        if (step.front() == '[') {
            part = element_at(part, step);
        } else {
            part = field_named(part, step.front() == '.' ? step.substr(1) : step);
        }
    }
    return part;
}

Value Value::field(const Field& field) const {
    return writable(ConstValue(*this).field(field));
}

Value Value::element(std::size_t index) const {
    return writable(ConstValue(*this).element(index));
}

Value Value::at(std::string_view path) const {
    return writable(ConstValue(*this).at(path));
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
    sequence.resize(data, size);
}

} // namespace carom::reflect
