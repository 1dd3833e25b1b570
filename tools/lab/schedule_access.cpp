// carom-lab schedule access: what each step declares, beside what it changed while the planner played.
#include "game/bots/bot.hpp"
#include "game/content/load_content.hpp"
#include "game/levels/start.hpp"
#include "game/sim/observed_writes.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace carom::lab {
namespace {

WriteObserver watch_planner(Simulation& simulation, int turns) {
    WriteObserver observer(*simulation.plan());
    const std::unique_ptr<Bot> bot = make_bot("planner");
    for (int played = 0; played < turns && !simulation.world().resource<Run>().over();) {
        const Input input = bot->decide(simulation);
        if (const std::optional<Refusal> refusal = observer.play(simulation, input)) {
            throw std::logic_error("the planner's input was refused: " + refusal->reason);
        }
        simulation.clear_events();
        played += std::holds_alternative<Intent>(input) ? 1 : 0;
    }
    return observer;
}

Json step_json(const schedule::Step& step, const ObservedWrites& observed) {
    return {{"name", step.name},
            {"reads", step.reads()},
            {"writes", step.writes()},
            {"appends", step.appends()},
            {"cascades", step.sets_off_commands()},
            {"capability", step.cascades() ? Json(step.cascade) : Json()},
            {"settle_point", step.settles()},
            {"observed_writes", observed.in_step},
            {"observed_at_settle_point", observed.at_settle_point}};
}

void print_step(const schedule::Step& step, const ObservedWrites& observed) {
    const auto list = [](std::string_view label, const auto& names) {
        print_line(fmt::format("  {:19} {}", label,
                               names.empty() ? "nothing" : fmt::to_string(fmt::join(names, ", "))));
    };
    print_line(step.sets_off_commands() ? step.name + ": " + step.commands_text() : step.name);
    list("may write itself:", step.writes());
    list(step.cascades() ? "changed, in all:" : "changed:", observed.in_step);
    if (step.settles()) {
        list("settling changed:", observed.at_settle_point);
    }
}

} // namespace

Exit show_access(const CommonOptions& common, int turns) {
    const std::shared_ptr<const Content> content = load_content(read_sources(source_folders(common.mods)));
    Simulation simulation(content, start_run(*content, {.seed = 1}));
    const WriteObserver observer = watch_planner(simulation, turns);

    Exit exit = Exit::fine;
    Json steps = Json::array();
    for (const schedule::StepId id : simulation.plan()->order()) {
        const schedule::Step& step = simulation.plan()->steps()[id];
        if (common.json) {
            steps.push_back(step_json(step, observer.of(id)));
        } else {
            print_step(step, observer.of(id));
        }
        for (const std::string& name :
             undeclared_writes(step, observer.of(id), simulation.world().registry())) {
            print_error(fmt::format("carom-lab: {} changed {}, which it does not declare", step.name, name));
            exit = Exit::check_failed;
        }
    }
    if (common.json) {
        print_json({{"steps", steps}});
    }
    return exit;
}

} // namespace carom::lab
