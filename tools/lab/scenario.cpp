#include "game/scenario/scenario_run.hpp"
#include "game/why/labels.hpp"
#include "game/why/why.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/each_scenario.hpp"
#include "tools/lab/output.hpp"
#include "tools/lab/scenario_json.hpp"
#include "tools/lab/step_names.hpp"

#include <fmt/format.h>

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

// Each note that begins something, with all that is part of it. Idle searches and thoughts are left out.
void print_trace(const Scenario& scenario, const ScenarioReport& report) {
    why::Casebook book;
    book.add_input(report.notes, {});
    for (const Note& note : report.notes) {
        const bool idle = (note.is<SearchTrace>() || note.is<MindTrace>()) && book.parts_of(note.id).empty();
        if ((note.parent == 0 || note.sequel) && !idle) {
            std::string lines = why::outline(why::account_of({book, report.simulation.world()}, note.id),
                                             std::string(10, ' '));
            lines.pop_back();
            print_line(fmt::format("tick {:<5}{}", note.tick.count, lines.substr(10)));
        }
    }
    for (const ActorName& member : scenario.cast) {
        print_line(fmt::format("{} is {}", why::handle_of(member.entity), member.name));
    }
}

Exit run_one(const CommonOptions& common, const Scenario& scenario, Tracing tracing,
             const std::shared_ptr<const schedule::Plan>& plan) {
    for (const data::Problem& warning : scenario.warnings) {
        print_error(to_string(warning.origin) + ": warning: " + warning.cause);
    }
    const ScenarioReport report = run_scenario(scenario, plan, tracing);
    if (common.json) {
        print_scenario_json(scenario, report, tracing);
    } else {
        if (tracing == Tracing::on) {
            print_trace(scenario, report);
        }

        print_line((report.passed() ? "pass  " : "FAIL  ") + scenario.name);
    }
    if (!report.passed()) {
        print_error(report.failures());
    }
    if (!report.failed_expectations.empty() && tracing == Tracing::off && !common.json) {
        print_error("Add --trace to see each hit, and why each hook ran or did not.");
    }
    return report.passed() ? Exit::fine : Exit::check_failed;
}

} // namespace

Exit run_scenarios(const CommonOptions& common, const ScenarioOptions& options) {
    const auto plan = std::make_shared<const schedule::Plan>(plan_for(common, options));
    return for_each_scenario(common, options.files, [&](const Scenario& scenario) {
        return run_one(common, scenario, options.trace ? Tracing::on : Tracing::off, plan);
    });
}

} // namespace carom::lab
