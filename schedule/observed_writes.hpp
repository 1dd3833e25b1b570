// What a step really changes in play, to hold against what it declares.
//
// Names are those of a scope. Spawning, destroying, and adding or removing a component that is not sparse are
// all "Structure". A transient resource has no field list, so a change to one is not seen.
#pragma once

#include "engine/ecs/registry.hpp"
#include "schedule/graph.hpp"

#include <set>
#include <string>
#include <vector>

namespace carom::schedule {

struct ObservedWrites {
    std::set<std::string> in_step; // with whatever it set off at once, if it cascades
    std::set<std::string> at_settle_point;
};

// Adds the name of everything that differs between the two worlds.
void note_writes(std::set<std::string>& names, const ecs::World& before, const ecs::World& after);

// What was seen to change although the step's declaration does not allow it.
std::vector<std::string> undeclared_writes(const Step& step, const ObservedWrites& observed,
                                           const ecs::Registry& registry);

} // namespace carom::schedule
