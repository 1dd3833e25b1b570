#include "game/scenario/scenario_run.hpp"

#include "game/history/mid_tick.hpp"
#include "game/model/resources.hpp"
#include "game/rules/invariants.hpp"
#include "game/sim/forecast.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace carom {
namespace {

class Performance {
public:
    Performance(const Scenario& scenario, std::shared_ptr<const schedule::Plan> plan, Tracing tracing)
        : scenario_(&scenario), report_{scenario.start} {
        report_.simulation.set_plan(std::move(plan));
        report_.simulation.set_tracing(tracing == Tracing::on);
    }

    ScenarioReport run() && {
        std::vector<ScriptLine> lines = scenario_->inputs;
        lines.insert(lines.end(), scenario_->solution.begin(), scenario_->solution.end());
        bool going = true;
        for (const ScriptLine& line : lines) {
            for (int tick = 0; going && tick < line.idle.count; ++tick) {
                report_.simulation.tick();
                keep_events(line);
            }
            while (going && !line.until.empty() && next_step_name(report_.simulation) != line.until) {
                report_.simulation.step();
                keep_events(line);
            }
            for (int time = 0; going && time < line.times; ++time) {
                going = perform(line, scenario_->refusal && &line == &lines.back());
            }
        }
        for (const ActorName& member : scenario_->cast) {
            report_.actors.push_back(
                report_actor(member, scenario_->start.world(), report_.simulation, report_.events));
        }
        // After a refusal the expectations would only repeat that the rest was never played.
        if (going) {
            for (data::Problem& unmet : unmet_expectations(*scenario_, report_.simulation, report_.events)) {
                report_.failed_expectations.push_back(std::move(unmet));
            }
        }
        return std::move(report_);
    }

private:
    // False if the scenario cannot go on.
    bool perform(const ScriptLine& line, bool wants_refusal) {
        const std::optional<Refusal> refusal = play(line);
        keep_events(line);
        if (wants_refusal) {
            const Expectation& expected = *scenario_->refusal;
            if (!refusal ||
                lower_case(refusal->reason).find(lower_case(expected.wanted)) == std::string::npos) {
                report_.failed_expectations.push_back(
                    {expected.origin, fmt::format("refused: wanted a refusal that says '{}', actual {}",
                                                  expected.wanted, refusal ? refusal->reason : "accepted")});
            }
        } else if (refusal) {
            fail(line, "was refused: " + refusal->reason);
            return false;
        }
        // The invariants hold only between ticks.
        const std::optional<std::string> broken =
            report_.simulation.next_step() == 0 ? broken_invariant(report_.simulation.world()) : std::nullopt;
        if (broken) {
            fail(line, "broke an invariant: " + *broken);
        }
        return !broken;
    }

    std::optional<Refusal> play(const ScriptLine& line) {
        Simulation& simulation = report_.simulation;
        if (line.begins) {
            return simulation.submit(line.input);
        }
        const auto* intent = std::get_if<Intent>(&line.input);
        if (intent == nullptr || !simulation.takes_time(*intent)) {
            return simulation.play(line.input);
        }
        if (intent->action == Action::wait && simulation.check(*intent)) {
            // Nobody is left to wait, but the room goes on.
            for (int tick = 0; tick < one_turn.count; ++tick) {
                simulation.tick();
            }
            return std::nullopt;
        }
        const Forecast forecast = forecaster_.forecast(simulation, *intent);
        std::optional<Refusal> refusal = simulation.play(line.input);
        if (!refusal && !forecast.matches(simulation.events()) && report_.forecast_mismatches++ == 0) {
            fail(line, "did not go as forecast");
        }
        return refusal;
    }

    void keep_events(const ScriptLine& line) {
        for (const Event& event : report_.simulation.events()) {
            report_.events.push_back(event);
            if (const auto* overflow = event.as<event::Overflowed>()) {
                note_overflow(line, *overflow);
            }
        }
        std::ranges::copy(report_.simulation.trace().notes, std::back_inserter(report_.notes));
        report_.simulation.clear_events();
    }

    void note_overflow(const ScriptLine& line, const event::Overflowed& overflow) {
        const bool runaway =
            overflow.limit == event::Limit::event_waves || overflow.limit == event::Limit::commands;
        const bool expected = std::any_of(
            scenario_->expectations.begin(), scenario_->expectations.end(), [](const Expectation& one) {
                return one.subject == Expectation::Subject::events && one.name == event::Overflowed::type;
            });
        if (!runaway || expected || std::exchange(overflowed_, true)) {
            return;
        }
        std::string chain;
        for (const OriginId cause : overflow.chain) {
            chain +=
                (chain.empty() ? "" : " -> ") + (cause ? report_.simulation.content()[cause].id : "none");
        }
        fail(line, fmt::format("passed the limit on {}: {}", reflect::name_of(overflow.limit), chain));
    }

    void fail(const ScriptLine& line, const std::string& what) {
        report_.other_failures.push_back({line.origin, in_quotes(line.words) + " " + what});
    }

    const Scenario* scenario_;
    ScenarioReport report_;
    Forecaster forecaster_;
    bool overflowed_ = false;
};

} // namespace

std::string subject_of(const Expectation& expectation) {
    switch (expectation.subject) {
    case Expectation::Subject::actor:
        return fmt::format("actors.{}.{}", expectation.name, expectation.field);
    case Expectation::Subject::events:
        return "events." + expectation.name;
    case Expectation::Subject::resource:
        return "resources." + expectation.name;
    case Expectation::Subject::tick:
        break;
    }
    return "tick";
}

std::string actual_of(const Expectation& expectation, const Scenario& scenario, const Simulation& now,
                      std::span<const Event> events) {
    switch (expectation.subject) {
    case Expectation::Subject::actor:
        return report_actor(find_member(scenario.cast, expectation.name), scenario.start.world(), now, events)
            .text_of(expectation.field);
    case Expectation::Subject::events:
        return std::to_string(std::ranges::count(events, expectation.name, &Event::type));
    case Expectation::Subject::resource:
        return std::to_string(
            now.world().resource<Purse>()[reflect::enum_named<Resource>(expectation.name).value()]);
    case Expectation::Subject::tick:
        break;
    }
    return std::to_string(now.now().count);
}

schedule::Outcome ScenarioReport::outcome() const {
    if (!other_failures.empty()) {
        return schedule::Outcome::other_failure;
    }
    return passed() ? schedule::Outcome::passed : schedule::Outcome::failed_expectation;
}

std::string ScenarioReport::failures() const {
    data::Problems all;
    for (const auto* list : {&other_failures, &failed_expectations}) {
        for (const data::Problem& problem : *list) {
            all.add(problem.origin, problem.cause);
        }
    }
    return all.text();
}

ScenarioReport run_scenario(const Scenario& scenario, std::shared_ptr<const schedule::Plan> plan,
                            Tracing tracing) {
    return Performance(scenario, std::move(plan), tracing).run();
}

std::vector<data::Problem> unmet_expectations(const Scenario& scenario, const Simulation& now,
                                              std::span<const Event> events) {
    std::vector<data::Problem> unmet;
    for (const Expectation& expectation : scenario.expectations) {
        const std::string actual = actual_of(expectation, scenario, now, events);
        if (actual != expectation.wanted) {
            unmet.push_back(
                {expectation.origin, fmt::format("{}: wanted {}, actual {}", subject_of(expectation),
                                                 expectation.wanted, actual)});
        }
    }
    return unmet;
}

bool meets_expectations(const Scenario& scenario, const Simulation& now, std::span<const Event> events) {
    return std::ranges::all_of(scenario.expectations, [&](const Expectation& expectation) {
        return actual_of(expectation, scenario, now, events) == expectation.wanted;
    });
}

} // namespace carom
