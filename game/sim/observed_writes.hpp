// What each step really changes in play, to hold against what it declares.
//
// Names are those of a scope. Spawning, destroying, and adding or removing a component that is not sparse are
// all "Structure". The logs and the scratch lists are not watched, since no rule reads them in a later step.
#pragma once

#include "game/sim/simulation.hpp"
#include "schedule/plan.hpp"

#include <set>
#include <string>
#include <vector>

namespace carom {

struct ObservedWrites {
    std::set<std::string> in_step; // with whatever it set off at once, if it cascades
    std::set<std::string> at_settle_point;
};

class WriteObserver {
public:
    explicit WriteObserver(const schedule::Plan& plan) : steps_(plan.steps().size()) {}

    // Simulation::play, comparing the world before and after each step. The simulation runs `plan`.
    [[nodiscard]] std::optional<Refusal> play(Simulation& simulation, const Input& input);

    [[nodiscard]] const ObservedWrites& of(schedule::StepId step) const { return steps_[step]; }

private:
    std::vector<ObservedWrites> steps_;
};

// What was seen to change although the step's declaration does not allow it.
std::vector<std::string> undeclared_writes(const schedule::Step& step, const ObservedWrites& observed,
                                           const ecs::Registry& registry);

} // namespace carom
