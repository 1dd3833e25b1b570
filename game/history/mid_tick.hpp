// How a recording says that an edit was made within a tick: its words begin with the step that was about to
// run, as in "before collision: set 3v1 Health.hull 5".
#pragma once

#include "game/history/playhead.hpp"

namespace carom {

std::string_view next_step_name(const Simulation& simulation);

// `words` as they are recorded if they are given to `present` now.
std::string stamped_with_step(std::string words, const Simulation& present);

struct DueInput {
    Moment moment;
    std::string_view words; // without the step; they point into the recorded input
};

// A step that `plan` lacks stays among the words, which then fail to parse.
DueInput when_due(const RecordedInput& recorded, const schedule::Plan& plan);

} // namespace carom
