// What a stress battle is topped up to after each tick. No other world has one.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/random.hpp"

namespace carom {

struct TopUp {
    int creatures = 0;
    int shots = 0;
    // The square in which they appear.
    Tile corner;
    int side = 0;
    Random random;

    Tile roll_tile() {
        const int x = random.below(side);
        return corner + Offset{x, random.below(side)};
    }
};

} // namespace carom
