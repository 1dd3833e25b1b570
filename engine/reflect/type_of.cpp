#include "engine/reflect/type_of.hpp"

#include "engine/reflect/value.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace carom::reflect::detail {
namespace {

constexpr std::size_t most_parts = 256;

template <class Real>
Type real_type() {
    Type type = scalar_of<Real>(
        Kind::real, 0, 0, [](Real value) { return std::bit_cast<std::int64_t>(static_cast<double>(value)); },
        [](std::int64_t bits) { return static_cast<Real>(std::bit_cast<double>(bits)); });
    type.scalar.unsigned_64 = true;
    return type;
}

} // namespace

Type scalar_type(Kind kind, std::size_t size, const Scalar& scalar) {
    return {.kind = kind, .size = size, .scalar = scalar};
}

Type sequence_type(std::size_t size, const Sequence& sequence) {
    return {.kind = Kind::sequence, .size = size, .sequence = sequence};
}

Type build(Tag<float>) {
    return real_type<float>();
}

Type build(Tag<double>) {
    return real_type<double>();
}

Type build(Tag<Fixed>) {
    return scalar_of<Fixed>(
        Kind::fixed, -Fixed::raw_limit, Fixed::raw_limit, [](Fixed value) { return value.raw(); },
        [](std::int64_t raw) { return Fixed::from_raw(raw); });
}

Type build(Tag<std::string>) {
    return {.kind = Kind::text, .size = sizeof(std::string)};
}

RecordBuilder::RecordBuilder(const void* prototype, std::size_t size)
    : prototype_(prototype), type_{.kind = Kind::record, .size = size} {}

void RecordBuilder::record(std::string_view name) {
    type_.name = name;
}

void RecordBuilder::add(std::string_view name, const void* member, const Type& type) {
    const auto offset = static_cast<const std::byte*>(member) - static_cast<const std::byte*>(prototype_);
    type_.fields.push_back({.name = name, .offset = static_cast<std::size_t>(offset), .type = &type});
}

Type RecordBuilder::finish(bool memberwise) {
    type_.moves_as_bytes =
        memberwise && std::ranges::all_of(type_.fields, &Type::moves_as_bytes, &Field::type);
    return std::move(type_);
}

std::string_view part_name(std::size_t index) {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> numbers;
        numbers.reserve(most_parts);
        for (std::size_t number = 0; number < most_parts; ++number) {
            numbers.push_back(std::to_string(number));
        }
        return numbers;
    }();
    return names.at(index);
}

std::vector<const void*> addresses_in_order(const Type& type, const void* list) {
    const Elements elements({&type, list});
    std::vector<const void*> addresses(elements.size());
    for (std::size_t index = 0; index < addresses.size(); ++index) {
        addresses[index] = elements[index].data;
    }
    return addresses;
}

void throw_no_default() {
    throw Error("these elements have no default value, so only code can change their number");
}

} // namespace carom::reflect::detail

namespace carom::reflect {

Type with_name(Type type, std::string_view name) {
    type.name = name;
    return type;
}

} // namespace carom::reflect
