#include "game/scenario/scenario_run.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/each_scenario.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/scenario_json.hpp"
#include "tools/lab/step_names.hpp"

namespace carom::lab {
namespace {

std::shared_ptr<const schedule::Plan> plan_for(const ScenarioOptions& options) {
    std::shared_ptr<const schedule::Plan> plan = standard_plan();
    if (options.swap.empty()) {
        return plan;
    }
    const std::string_view first = step_named(*plan, options.swap.at(0));
    const std::string_view second = step_named(*plan, options.swap.at(1));
    if (first == second) {
        throw data::BadInput({"carom-lab"}, "--swap needs two different steps");
    }
    return std::make_shared<const schedule::Plan>(plan->swapped(first, second));
}

Exit run_one(const CommonOptions& common, const Scenario& scenario,
             const std::shared_ptr<const schedule::Plan>& plan) {
    for (const data::Problem& warning : scenario.warnings) {
        print_error(to_string(warning.origin) + ": warning: " + warning.cause);
    }
    const ScenarioReport report = run_scenario(scenario, plan);
    if (common.json) {
        print_scenario_json(scenario, report);
    } else {
        print_line((report.passed() ? "pass  " : "FAIL  ") + scenario.name);
    }
    if (!report.passed()) {
        print_error(report.failures());
    }
    return report.passed() ? Exit::fine : Exit::check_failed;
}

} // namespace

Exit run_scenarios(const CommonOptions& common, const ScenarioOptions& options) {
    const std::shared_ptr<const schedule::Plan> plan = plan_for(options);
    return for_each_scenario(common, options.files,
                             [&](const Scenario& scenario) { return run_one(common, scenario, plan); });
}

} // namespace carom::lab
