#include "game/history/step_order.hpp"

#include "engine/reflect/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace carom {
namespace {

using schedule::Plan;
using schedule::StepId;

// Of the places that are most nearly legal, the one most like the step's place in the standard order.
std::size_t best_place(const Plan& standard, const std::vector<StepId>& order, StepId step) {
    // Each cost is relative to the first place: the precedences broken, then the pairs out of standard order.
    std::pair cost{0, 0};
    std::pair least = cost;
    std::size_t best = 0;
    for (std::size_t passed = 0; passed < order.size(); ++passed) {
        const StepId other = order[passed];
        cost.first += standard.graph().precedes(step, other) ? 1 : 0;
        cost.first -= standard.graph().precedes(other, step) ? 1 : 0;
        cost.second += standard.runs_before(standard.name(step), standard.name(other)) ? 1 : -1;
        if (cost < least) {
            least = cost;
            best = passed + 1;
        }
    }
    return best;
}

} // namespace

std::vector<std::string> step_names(const Plan& plan) {
    std::vector<std::string> names;
    for (const StepId step : plan.order()) {
        names.emplace_back(plan.name(step));
    }
    return names;
}

Plan plan_in_order(const Plan& standard, const std::vector<std::string>& names) {
    const std::vector<std::string> known = step_names(standard);
    std::vector<StepId> order;
    for (const std::string& name : names) {
        if (std::ranges::count(known, name) != std::ranges::count(names, name)) {
            throw reflect::Error(
                fmt::format("it was played with steps that are not this version's: '{}'", name));
        }
        order.push_back(standard.id(name));
    }
    for (const StepId step : standard.order()) {
        if (std::ranges::count(order, step) == 0) {
            order.insert(order.begin() + static_cast<std::ptrdiff_t>(best_place(standard, order, step)),
                         step);
        }
    }
    Plan plan = standard;
    for (std::size_t place = 0; place < order.size(); ++place) {
        plan = plan.exchanged(plan.order()[place], order[place]);
    }
    return plan;
}

} // namespace carom
