#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/step_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <array>
#include <functional>

namespace carom::lab {
namespace {

Json edges_json(const schedule::Plan& plan, std::span<const schedule::Edge> edges) {
    Json list = Json::array();
    for (const schedule::Edge& edge : edges) {
        list.push_back({{"before", plan.name(edge.before)},
                        {"after", plan.name(edge.after)},
                        {"reason", edge.reason},
                        {"witness", edge.witness.empty() ? Json() : Json(edge.witness)}});
    }
    return list;
}

template <class Chosen>
Json steps_json(const schedule::Plan& plan, std::span<const schedule::StepId> steps, Chosen chosen) {
    Json names = Json::array();
    for (const schedule::StepId step : steps) {
        if (std::invoke(chosen, plan.steps()[step])) {
            names.push_back(plan.name(step));
        }
    }
    return names;
}

void print_order(const schedule::Plan& plan) {
    int number = 0;
    for (const schedule::StepId step : plan.order()) {
        const schedule::Step& declared = plan.steps()[step];
        fmt::print("{:2}. {}{}\n", ++number, declared.name,
                   declared.cascades() ? " [" + declared.cascade + "]" : "");
        for (const schedule::Edge& edge : plan.edges()) {
            if (edge.after == step) {
                fmt::print("      after {}: {} ({})\n", plan.name(edge.before), edge.reason, edge.evidence());
            }
        }
        if (declared.settles()) {
            fmt::print("    -- settle point --\n");
        }
    }
    for (const schedule::Group& group : plan.graph().groups) {
        std::vector<std::string_view> names(group.steps.size());
        std::transform(group.steps.begin(), group.steps.end(), names.begin(),
                       [&plan](schedule::StepId step) { return plan.name(step); });
        fmt::print("exclusive: {}: {}\n", fmt::join(names, " | "), group.reason);
    }
}

} // namespace

Exit show_schedule(const CommonOptions& common, bool dot) {
    const schedule::Plan plan = common.schedule.build();
    if (dot && common.json) {
        throw data::BadInput({"carom-lab"}, "give --dot or --json, not both");
    }
    if (dot) {
        fmt::print("{}", plan.dot());
    } else if (common.json) {
        print_json({{"order", step_names(plan)},
                    {"edges", edges_json(plan, plan.edges())},
                    {"cascading", steps_json(plan, plan.order(), &schedule::Step::cascades)},
                    {"settled_after", steps_json(plan, plan.order(), &schedule::Step::settles)}});
    } else {
        print_order(plan);
    }
    return Exit::fine;
}

Exit explain_order(const CommonOptions& common, const std::string& first, const std::string& second) {
    const schedule::Plan plan = common.schedule.build();
    schedule::StepId before = plan.id(step_named(plan, first));
    schedule::StepId after = plan.id(step_named(plan, second));
    if (!common.json) {
        fmt::print("{}", plan.why(plan.name(before), plan.name(after)));
        return Exit::fine;
    }
    if (plan.graph().precedes(after, before)) {
        std::swap(before, after);
    }
    print_json({{"before", plan.name(before)},
                {"after", plan.name(after)},
                {"ordered", plan.graph().precedes(before, after)},
                {"edges", edges_json(plan, plan.graph().chain(before, after))},
                {"shared", schedule::shared_data(plan.steps()[before], plan.steps()[after])},
                {"set_off_commands",
                 steps_json(plan, std::array{before, after}, &schedule::Step::sets_off_commands)}});
    return Exit::fine;
}

} // namespace carom::lab
