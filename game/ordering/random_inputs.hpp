// Makes up a few turns for a room. It knows nothing of any step or edge.
#pragma once

#include "engine/core/random.hpp"
#include "game/ordering/trial_room.hpp"
#include "game/scenario/scenario.hpp"

namespace carom::ordering {

// `scenario` is the room as read. Each input is played in it, and kept only if the rules accept it.
// Returns the room as its inputs leave it, before any idle ticks. If it `lingers`, a few waits may come last.
Simulation add_random_inputs(TrialRoom& room, Scenario scenario, Random& dice, bool lingers = true);

} // namespace carom::ordering
