// Where a step can go, and the edges that it would need there.
#pragma once

#include "schedule/graph.hpp"

#include <optional>

namespace carom::schedule {

// A stretch of the order in which the same edges serve.
struct Placement {
    // The steps at its two ends; nothing for the start or the end of the pass.
    std::optional<StepId> from;
    std::optional<StepId> to;
    // The fewest edges to add: from these steps, and to these.
    std::vector<StepId> after;
    std::vector<StepId> before;
};

// Every place in the declared order of the other steps that the step's present edges allow, earliest first.
// With the edges of any one of them, it is ordered against all the steps that it contends with.
std::vector<Placement> placements(const Graph& graph, StepId step);

} // namespace carom::schedule
