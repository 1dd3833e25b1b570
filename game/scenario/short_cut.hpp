// A guess at a puzzle's answer, which spares the solver its search if it is right.
#pragma once

#include "game/scenario/puzzle.hpp"

namespace carom {

// An answer of two turns from `start`, in each of which the hero bends a shot that is there to be bent, and
// then sparks or waits. Most answers with panes are of this kind, but finding none proves nothing.
std::optional<Answer> answer_in_two_bends(const Scenario& scenario, const Simulation& start);

} // namespace carom
