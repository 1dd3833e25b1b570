#include "schedule/placement.hpp"

#include <algorithm>
#include <span>

namespace carom::schedule {
namespace {

// The rivals on one side of the step that need an edge of their own. `leads(a, b)` says whether a chain of
// edges runs from a toward that side and reaches b.
template <class Leads>
std::vector<StepId> nearest_rivals(const Graph& graph, StepId step, std::span<const StepId> side,
                                   Leads leads) {
    const auto is_loose = [&](StepId other) { return graph.must_order(step, other) && !leads(step, other); };
    std::vector<StepId> nearest;
    for (const StepId rival : side) {
        const auto shelters = [&](StepId other) { return leads(other, rival) && is_loose(other); };
        if (is_loose(rival) && std::ranges::none_of(side, shelters)) {
            nearest.push_back(rival);
        }
    }
    return nearest;
}

} // namespace

std::vector<Placement> placements(const Graph& graph, StepId step) {
    std::vector<StepId> others = graph.declared_order();
    std::erase(others, step);
    const auto forwards = [&](StepId a, StepId b) { return graph.precedes(a, b); };
    const auto backwards = [&](StepId a, StepId b) { return graph.precedes(b, a); };

    std::vector<Placement> found;
    for (std::size_t gap = 0; gap <= others.size(); ++gap) {
        const std::span<const StepId> earlier = std::span(others).first(gap);
        const std::span<const StepId> later = std::span(others).subspan(gap);
        if (std::ranges::any_of(earlier, [&](StepId other) { return forwards(step, other); }) ||
            std::ranges::any_of(later, [&](StepId other) { return backwards(step, other); })) {
            continue;
        }
        const Placement here{.from = earlier.empty() ? std::nullopt : std::optional(earlier.back()),
                             .to = later.empty() ? std::nullopt : std::optional(later.front()),
                             .after = nearest_rivals(graph, step, earlier, backwards),
                             .before = nearest_rivals(graph, step, later, forwards)};
        if (!found.empty() && found.back().after == here.after && found.back().before == here.before) {
            found.back().to = here.to;
        } else {
            found.push_back(here);
        }
    }
    return found;
}

} // namespace carom::schedule
