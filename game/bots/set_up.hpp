// What a bot builds before time starts.
//
// The set-up always ends, though the bot remembers nothing. Each step is to better footing, each summons
// fills an orb, and each adjustment raises one figure that depends only on how the room stands.
#pragma once

#include "game/bots/workbench.hpp"

#include <optional>

namespace carom {

// A step, a summons or an adjustment that `seen` accepts at no cost in time. Nothing once the machine is
// built.
std::optional<Input> next_in_set_up(const Simulation& seen, Handicap handicap, Forecaster& forecaster);

// The first of these that gains something, is accepted, and leaves a spirit standing.
std::optional<Intent> lasting_summons(const std::vector<Site>& sites, const Simulation& seen);

} // namespace carom
