// Turns an Id into the name of its definition and back. Whoever owns the tables implements it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace carom::reflect {

class Names {
public:
    virtual ~Names() = default;

    // Zero for an unknown domain.
    [[nodiscard]] virtual std::size_t count(std::string_view domain) const = 0;
    // `index` is below `count(domain)`.
    [[nodiscard]] virtual std::string_view name_of(std::string_view domain, std::size_t index) const = 0;
    [[nodiscard]] virtual std::optional<std::size_t> index_of(std::string_view domain,
                                                              std::string_view name) const = 0;
};

} // namespace carom::reflect
