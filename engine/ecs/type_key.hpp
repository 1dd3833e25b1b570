// A compile-time identity for a component or resource type. There is no global counter, so nothing depends
// on the order in which types are first used.
#pragma once

#include <cstdint>
#include <string_view>

namespace carom::ecs {

// Two keys are of the same type exactly when they have the same address.
struct TypeKey {
    std::string_view name; // without its namespace
    std::uint32_t hash = 0;
};

// A component that comes and goes often opts out of the tables with `static constexpr bool sparse = true`.
template <class T>
concept Sparse = requires { requires T::sparse; };

namespace detail {

// `signature` ends in "[with T = a::b::Name]" or "[T = a::b::Name]".
constexpr TypeKey key_from_signature(std::string_view signature) {
    std::string_view name = signature.substr(signature.rfind("T = ") + 4);
    name.remove_suffix(1);
    if (const std::size_t colon = name.substr(0, name.find('<')).rfind(':');
        colon != std::string_view::npos) {
        name.remove_prefix(colon + 1);
    }
    std::uint32_t hash = 0;
    for (const char letter : name) {
        hash = (hash * 31) + static_cast<unsigned char>(letter);
    }
    return {name, hash};
}

template <class T>
constexpr const char* signature_of() {
    return __PRETTY_FUNCTION__;
}

} // namespace detail

template <class T>
inline constexpr TypeKey type_key = detail::key_from_signature(detail::signature_of<T>());

} // namespace carom::ecs
