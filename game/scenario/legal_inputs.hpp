// Everything that a player could do next in a fight, whether or not it is any use.
//
// Inputs that are the same in effect are listed once: a pane lies along one of four lines, and a spirit that
// neither aims nor is turned by the player faces east. `adjust undo` only leads back, and is left out.
#pragma once

#include "game/sim/simulation.hpp"

#include <vector>

namespace carom {

// The hero is ready. Actions come first, then adjustments, then choices.
std::vector<Input> legal_inputs(const Simulation& now);

} // namespace carom
