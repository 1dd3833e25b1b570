// A point in simulated time that may lie within a tick.
#pragma once

#include "engine/core/time.hpp"

#include <cstddef>

namespace carom {

// The instant before one step of one tick.
struct Moment {
    Tick tick;
    std::size_t step = 0; // a place in the plan's order

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

} // namespace carom
