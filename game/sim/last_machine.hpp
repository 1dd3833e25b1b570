// Laying out the last room's machine again, round the lantern of this one.
#pragma once

#include "game/sim/simulation.hpp"

#include <vector>

namespace carom {

// The placings and summonses that put each piece back at its station, where this room allows that. They can
// be submitted in order. There are none outside the set-up.
[[nodiscard]] std::vector<Input> last_machine(const Simulation& present);

} // namespace carom
