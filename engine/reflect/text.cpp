#include "engine/reflect/text.hpp"

#include "engine/core/real_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <charconv>

namespace carom::reflect {

namespace {

constexpr std::string_view none = "none";
constexpr int index_bits = 32;

std::string entity_text(std::uint64_t bits) {
    return bits == 0 ? std::string(none)
                     : fmt::format("{}v{}", bits >> index_bits, static_cast<std::uint32_t>(bits));
}

std::string id_text(const Type& type, std::int64_t index, const Names* names) {
    if (index < 0) {
        return std::string(none);
    }
    const auto place = static_cast<std::size_t>(index);
    const bool named = names != nullptr && place < names->count(type.domain);
    return named ? std::string(names->name_of(type.domain, place)) : std::to_string(index);
}

// The shortest text that reads back as the same number.
std::string real_text(const Type& type, std::int64_t bits) {
    const auto value = std::bit_cast<double>(bits);
    return type.size == sizeof(float) ? fmt::to_string(static_cast<float>(value)) : fmt::to_string(value);
}

std::string scalar_text(const Type& type, std::int64_t number, const Names* names) {
    switch (type.kind) {
    case Kind::boolean:
        return number != 0 ? "true" : "false";
    case Kind::enumeration:
        return std::string(type.enumerators[static_cast<std::size_t>(number)]);
    case Kind::fixed:
        return to_string(Fixed::from_raw(number));
    case Kind::entity:
        return entity_text(static_cast<std::uint64_t>(number));
    case Kind::id:
        return id_text(type, number, names);
    case Kind::real:
        return real_text(type, number);
    default:
        return type.scalar.unsigned_64 ? std::to_string(static_cast<std::uint64_t>(number))
                                       : std::to_string(number);
    }
}

template <class Integer>
Integer parse_integer(std::string_view text) {
    Integer number = 0;
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto parsed = std::from_chars(begin, end, number);
    if (parsed.ec != std::errc{} || parsed.ptr != end) {
        throw Error(fmt::format("'{}' is not a whole number that fits", text));
    }
    return number;
}

template <class Real>
std::int64_t parse_real(std::string_view text) {
    Real number = 0;
    if (!read_real(text, number)) {
        throw Error(fmt::format("'{}' is not a number that fits", text));
    }
    return std::bit_cast<std::int64_t>(static_cast<double>(number));
}

std::int64_t parse_choice(std::span<const std::string_view> choices, std::string_view text) {
    const auto found = std::find(choices.begin(), choices.end(), text);
    if (found == choices.end()) {
        throw Error(fmt::format("'{}' is not one of {}", text, fmt::join(choices, ", ")));
    }
    return found - choices.begin();
}

std::int64_t parse_decimal(std::string_view text) {
    const std::optional<Fixed> value = parse_fixed(text);
    if (!value) {
        throw Error(fmt::format("'{}' is not a number within ten million of zero", text));
    }
    return value->raw();
}

std::int64_t parse_entity(std::string_view text) {
    if (text == none) {
        return 0;
    }
    const std::size_t split = text.find('v');
    if (split == std::string_view::npos) {
        throw Error(fmt::format("'{}' is not an entity, such as 12v1 or none", text));
    }
    const std::uint64_t index = parse_integer<std::uint32_t>(text.substr(0, split));
    return static_cast<std::int64_t>((index << index_bits) |
                                     parse_integer<std::uint32_t>(text.substr(split + 1)));
}

std::int64_t parse_id(const Type& type, std::string_view text, const Names* names) {
    const std::optional<std::size_t> index =
        names != nullptr ? names->index_of(type.domain, text) : std::nullopt;
    if (index) {
        return static_cast<std::int64_t>(*index);
    }
    if (text == none) {
        return -1;
    }
    if (names != nullptr) {
        throw Error(fmt::format("unknown {} '{}'", type.domain, text));
    }
    return parse_integer<std::uint16_t>(text);
}

std::int64_t parse_scalar(const Type& type, std::string_view text, const Names* names) {
    static constexpr std::array<std::string_view, 2> booleans{"false", "true"};
    switch (type.kind) {
    case Kind::boolean:
        return parse_choice(booleans, text);
    case Kind::enumeration:
        return parse_choice(type.enumerators, text);
    case Kind::fixed:
        return parse_decimal(text);
    case Kind::entity:
        return parse_entity(text);
    case Kind::id:
        return parse_id(type, text, names);
    case Kind::real:
        return type.size == sizeof(float) ? parse_real<float>(text) : parse_real<double>(text);
    default:
        return type.scalar.unsigned_64 ? static_cast<std::int64_t>(parse_integer<std::uint64_t>(text))
                                       : parse_integer<std::int64_t>(text);
    }
}

// The path of the list, if `path` names a list's length.
std::optional<std::string_view> measured_list(ConstValue root, std::string_view path) {
    constexpr std::string_view suffix = ".size";
    if (!path.ends_with(suffix)) {
        return std::nullopt;
    }
    path.remove_suffix(suffix.size());
    return root.at(path).type->kind == Kind::sequence ? std::optional(path) : std::nullopt;
}

} // namespace

std::string to_text(ConstValue value, const Names* names) {
    const Type& type = *value.type;
    if (type.is_scalar()) {
        return scalar_text(type, value.number(), names);
    }
    if (type.kind == Kind::text) {
        return value.text();
    }
    std::vector<std::string> parts;
    if (type.kind == Kind::record) {
        for (const Field& field : type.fields) {
            parts.push_back(fmt::format("{}={}", field.name, to_text(value.field(field), names)));
        }
        return fmt::format("{{{}}}", fmt::join(parts, ", "));
    }
    const Elements elements(value);
    for (std::size_t index = 0; index < elements.size(); ++index) {
        parts.push_back(to_text(elements[index], names));
    }
    return fmt::format("[{}]", fmt::join(parts, ", "));
}

void from_text(Value value, std::string_view text, const Names* names) {
    if (value.type->is_scalar()) {
        value.set_number(parse_scalar(*value.type, text, names));
    } else if (value.type->kind == Kind::text) {
        value.text() = text;
    } else {
        throw Error("this has several parts; name one of them");
    }
}

std::string get(ConstValue root, std::string_view path, const Names* names) {
    const std::optional<std::string_view> list = measured_list(root, path);
    return list ? std::to_string(root.at(*list).size()) : to_text(root.at(path), names);
}

void set(Value root, std::string_view path, std::string_view text, const Names* names) {
    if (const std::optional<std::string_view> list = measured_list(root, path)) {
        root.edit_at(*list, [&](Value part) { part.resize(parse_integer<std::size_t>(text)); });
    } else {
        root.edit_at(path, [&](Value part) { from_text(part, text, names); });
    }
}

} // namespace carom::reflect
