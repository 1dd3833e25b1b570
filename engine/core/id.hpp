// A typed index into a table of definitions. The default is "none".
//
// An index is only meaningful beside the table that it came from, so files store the definition's name
// instead. `Definition::domain` names the table.
#pragma once

#include <compare>
#include <cstdint>

namespace carom {

template <class Definition>
struct Id {
    static constexpr std::uint16_t none = 0xFFFF;

    std::uint16_t index = none;

    constexpr explicit operator bool() const { return index != none; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

} // namespace carom
