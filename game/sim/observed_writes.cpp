#include "game/sim/observed_writes.hpp"

#include "engine/ecs/compare.hpp"
#include "game/model/map.hpp"
#include "game/model/resources.hpp"

#include <algorithm>

namespace carom {
namespace {

bool changes_structure(const ecs::Change& change, const ecs::World& before, const ecs::World& after) {
    if (!change.entity) {
        return false;
    }
    const ecs::Registry& registry = before.registry();
    const bool came_or_went = change.path.empty();
    return before.alive(change.entity) != after.alive(change.entity) ||
           (came_or_went && !registry.components()[*registry.component_named(change.part)].sparse);
}

void note_changes(std::set<std::string>& names, const ecs::World& before, const ecs::World& after) {
    for (const ecs::Change& change : ecs::diff(before, after)) {
        names.emplace(changes_structure(change, before, after) ? "Structure" : change.part);
    }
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

bool allows(std::span<const ecs::Access> accesses, const std::string& name, const ecs::Registry& registry) {
    const std::optional<ecs::TypeIndex> component = registry.component_named(name);
    const bool sparse = component && registry.components()[*component].sparse;
    return std::ranges::any_of(accesses, [&](const ecs::Access& access) {
        return access.mode == ecs::Mode::write &&
               (access.key->name == name || (component && access.key == &ecs::type_key<ecs::AnyComponent>) ||
                (sparse && access.key == &ecs::type_key<ecs::Structure>));
    });
}

} // namespace

std::optional<Refusal> WriteObserver::play(Simulation& simulation, const Input& input) {
    std::optional<Refusal> refusal = simulation.submit(input);
    const schedule::Plan& plan = *simulation.plan();
    ecs::World copy = simulation.world();
    while (!refusal && std::holds_alternative<Intent>(input) && !simulation.hero_ready()) {
        // The step runs on a copy first, to be seen apart from its settle point and the clock.
        const schedule::StepId step = plan.order()[simulation.next_step()];
        copy = simulation.world();
        plan.run_unsettled(step, copy);
        note_changes(steps_[step].in_step, simulation.world(), copy);
        simulation.step();
        if (plan.steps()[step].settles()) {
            copy.resource<Clock>().now = simulation.now();
            note_changes(steps_[step].at_settle_point, copy, simulation.world());
        }
    }
    return refusal;
}

std::vector<std::string> undeclared_writes(const schedule::Step& step, const ObservedWrites& observed,
                                           const ecs::Registry& registry) {
    std::vector<std::string> names;
    for (const std::string& name : observed.in_step) {
        if (!allows(step.accesses, name, registry) &&
            !(step.cascades() && allows(step.reach, name, registry))) {
            names.push_back(name);
        }
    }
    for (const std::string& name : observed.at_settle_point) {
        if (!allows(step.reach, name, registry)) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace carom
