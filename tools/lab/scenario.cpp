#include "game/scenario/scenario_run.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/each_scenario.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/scenario_json.hpp"
#include "tools/lab/step_names.hpp"

namespace carom::lab {
namespace {

schedule::Plan plan_for(const CommonOptions& common, const ScenarioOptions& options) {
    schedule::Plan plan = common.schedule.build();
    if (options.swap.empty()) {
        return plan;
    }
    const auto [first, second] = two_steps(plan, options.swap.at(0), options.swap.at(1), "--swap");
    return plan.swapped(first, second);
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
    const auto plan = std::make_shared<const schedule::Plan>(plan_for(common, options));
    return for_each_scenario(common, options.files,
                             [&](const Scenario& scenario) { return run_one(common, scenario, plan); });
}

} // namespace carom::lab
