// Makes up a few turns for a room. It knows nothing of any step or edge.
#pragma once

#include "engine/core/random.hpp"
#include "game/ordering/trial_room.hpp"
#include "game/scenario/scenario.hpp"

namespace carom::ordering {

// `scenario` is the room as read. Each input is played in it, and kept only if the rules accept it.
void add_random_inputs(TrialRoom& room, Scenario scenario, Random& dice);

} // namespace carom::ordering
