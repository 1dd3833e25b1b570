// What each step of a simulation really changes in play.
//
// The logs and the scratch lists are not watched, since no rule reads them in a later step.
#pragma once

#include "game/sim/simulation.hpp"
#include "schedule/observed_writes.hpp"
#include "schedule/plan.hpp"

#include <vector>

namespace carom {

using schedule::ObservedWrites;

// Simulation::step, adding what it changed to `writes`.
void observe_step(Simulation& simulation, ObservedWrites& writes);

class WriteObserver {
public:
    explicit WriteObserver(const schedule::Plan& plan) : steps_(plan.steps().size()) {}

    // Simulation::play, comparing the world before and after each step. The simulation runs `plan`.
    [[nodiscard]] std::optional<Refusal> play(Simulation& simulation, const Input& input);

    [[nodiscard]] const ObservedWrites& of(schedule::StepId step) const { return steps_[step]; }

private:
    std::vector<ObservedWrites> steps_;
};

} // namespace carom
