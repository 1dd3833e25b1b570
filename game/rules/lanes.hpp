// The eight compass lanes, to which every shot but a lob keeps.
#pragma once

#include "engine/core/geometry.hpp"

#include <cstdlib>

namespace carom {

constexpr bool is_lane(Offset offset) {
    return offset != Offset{} &&
           (offset.x == 0 || offset.y == 0 || offset.x == offset.y || offset.x == -offset.y);
}

// `direction` turned clockwise, and on as far as a whole number of lanes.
inline Offset fanned(Offset direction, int degrees) {
    constexpr int lane = 45;
    const int lanes = (std::abs(degrees) + lane - 1) / lane;
    return lanes == 0 ? direction : rotated(direction, sign(degrees) * lanes * lane);
}

} // namespace carom
