#include "game/sim/observed_writes.hpp"

#include "game/model/map.hpp"
#include "game/model/resources.hpp"

namespace carom {
namespace {

void note_changes(std::set<std::string>& names, const ecs::World& before, const ecs::World& after) {
    schedule::note_writes(names, before, after);
    // These two have no field lists, so the diff passes over them.
    const auto& was = before.resource<Occupancy>();
    const auto& is = after.resource<Occupancy>();
    if (was.bodies != is.bodies || was.traps != is.traps || was.pools != is.pools) {
        names.emplace("Occupancy");
    }
    if (before.resource<FlowField>().cost != after.resource<FlowField>().cost) {
        names.emplace("FlowField");
    }
}

} // namespace

void observe_step(Simulation& simulation, ObservedWrites& writes) {
    const schedule::Plan& plan = *simulation.plan();
    const schedule::StepId step = plan.order()[simulation.next_step()];
    // The step runs on a copy first, to be seen apart from its settle point and the clock.
    ecs::World copy = simulation.world();
    plan.run_unsettled(step, copy);
    note_changes(writes.in_step, simulation.world(), copy);
    simulation.step();
    if (plan.steps()[step].settles()) {
        copy.resource<Clock>().now = simulation.now();
        note_changes(writes.at_settle_point, copy, simulation.world());
    }
}

std::optional<Refusal> WriteObserver::play(Simulation& simulation, const Input& input) {
    std::optional<Refusal> refusal = simulation.submit(input);
    while (!refusal && std::holds_alternative<Intent>(input) && !simulation.hero_ready()) {
        observe_step(simulation, steps_[simulation.plan()->order()[simulation.next_step()]]);
    }
    return refusal;
}

} // namespace carom
