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

// A finer point than a Moment, for a debugger. At one moment the inputs come first, and then the places
// within the step at which it can be stopped.
struct Instant {
    Moment moment;
    int stop = 0;   // within the step, from 1
    int inputs = 0; // how many have been given at this moment; none at a stop

    friend auto operator<=>(const Instant&, const Instant&) = default;
};

} // namespace carom
