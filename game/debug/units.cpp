#include "game/debug/units.hpp"

#include "engine/core/geometry.hpp"

#include <algorithm>
#include <array>

namespace carom::debug {

std::string_view unit_of(const inspect::Place& field) {
    static_assert(units_per_tile == 12'000);
    constexpr std::string_view fine = "/12000 tile";
    // By the last name in the path.
    constexpr auto units =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"hull", "points"},
                                                                      {"max_hull", "points"},
                                                                      {"charge", "points"},
                                                                      {"max_charge", "points"},
                                                                      {"flat", "points"},
                                                                      {"regen", "points a turn"},
                                                                      {"resist", "share"},
                                                                      {"speed", "/12000 tile a tick"},
                                                                      {"allowance", fine},
                                                                      {"range_left", fine},
                                                                      {"travelled", fine},
                                                                      {"reach", "tiles"},
                                                                      {"stride", "tiles"},
                                                                      {"aim", "tiles"},
                                                                      {"multiplier", "times"}});
    const std::string_view name = std::string_view(field.path).substr(field.path.rfind('.') + 1);
    for (const auto& [named, unit] : units) {
        if (named == name) {
            return unit;
        }
    }
    return "";
}

} // namespace carom::debug
