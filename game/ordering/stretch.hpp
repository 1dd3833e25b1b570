// A stretch of play that can be run again in another order: where it starts, and each input with its tick.
#pragma once

#include "game/history/session.hpp"
#include "game/scenario/scenario.hpp"

namespace carom::ordering {

struct TimedInput {
    Tick tick;
    Input input;
    std::string before; // for an edit within the tick, the step that it came before
};

struct Stretch {
    Simulation start; // between ticks
    std::vector<TimedInput> inputs;
    Tick ends;
    ActorNames cast; // those that have names; the rest go by their handles
};

// Its inputs and its solution, at the ticks that they fall on under `plan`, up to the first that is refused.
Stretch stretch_of(const Scenario& scenario, std::shared_ptr<const schedule::Plan> plan);
// Throws what Recording::opening does, and data::BadInput for an input that cannot be read.
Stretch stretch_of(const Recording& recording, std::size_t chapter);
// From the hero's last action to the present, and at least a turn. The session records.
Stretch last_turn_of(const Session& session);

} // namespace carom::ordering
