// Steps as they are typed on the command line.
#pragma once

#include "engine/core/spelling.hpp"
#include "engine/data/problems.hpp"
#include "schedule/plan.hpp"

namespace carom::lab {

inline std::vector<std::string_view> step_names(const schedule::Plan& plan) {
    std::vector<std::string_view> names;
    for (const schedule::StepId step : plan.order()) {
        names.push_back(plan.name(step));
    }
    return names;
}

// The step's own spelling. Throws data::BadInput, with the nearest name.
inline std::string_view step_named(const schedule::Plan& plan, std::string_view typed) {
    const std::vector<std::string_view> names = step_names(plan);
    const std::optional<std::size_t> index = find_name(typed, names);
    if (!index) {
        throw data::BadInput({"carom-lab"}, unknown_name("step", typed, names));
    }
    return names[*index];
}

// Two different steps. `needed_by` is the flag or command to blame if they are the same.
inline std::pair<std::string_view, std::string_view> two_steps(const schedule::Plan& plan,
                                                               std::string_view first,
                                                               std::string_view second,
                                                               const std::string& needed_by) {
    const std::pair steps{step_named(plan, first), step_named(plan, second)};
    if (steps.first == steps.second) {
        throw data::BadInput({"carom-lab"}, needed_by + " needs two different steps");
    }
    return steps;
}

} // namespace carom::lab
