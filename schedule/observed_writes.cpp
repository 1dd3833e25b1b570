#include "schedule/observed_writes.hpp"

#include "engine/ecs/compare.hpp"

#include <algorithm>

namespace carom::schedule {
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

bool allows(std::span<const ecs::Access> accesses, const std::string& name, const ecs::Registry& registry) {
    const std::optional<ecs::TypeIndex> component = registry.component_named(name);
    const bool sparse = component && registry.components()[*component].sparse;
    return std::ranges::any_of(accesses, [&](const ecs::Access& access) {
        return access.mode != ecs::Mode::read &&
               (access.key->name == name || (component && access.key == &ecs::type_key<ecs::AnyComponent>) ||
                (sparse && access.key == &ecs::type_key<ecs::Structure>));
    });
}

} // namespace

void note_writes(std::set<std::string>& names, const ecs::World& before, const ecs::World& after) {
    for (const ecs::Change& change : ecs::diff(before, after)) {
        names.emplace(changes_structure(change, before, after) ? "Structure" : change.part);
    }
}

std::vector<std::string> undeclared_writes(const Step& step, const ObservedWrites& observed,
                                           const ecs::Registry& registry) {
    std::vector<std::string> names;
    for (const std::string& name : observed.in_step) {
        if (name != step.queue && !allows(step.accesses, name, registry) &&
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

} // namespace carom::schedule
