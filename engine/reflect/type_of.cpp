#include "engine/reflect/type_of.hpp"

#include <bit>
#include <utility>

namespace carom::reflect::detail {
namespace {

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

void RecordBuilder::add(const char* name, const void* member, const Type& type) {
    const auto offset = static_cast<const std::byte*>(member) - static_cast<const std::byte*>(prototype_);
    type_.fields.push_back({.name = name, .offset = static_cast<std::size_t>(offset), .type = &type});
}

Type RecordBuilder::finish() {
    return std::move(type_);
}

} // namespace carom::reflect::detail
