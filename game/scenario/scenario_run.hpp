// Plays a scenario and judges it. Besides the file's own expectations, every turn must match its forecast and
// leave the invariants whole.
#pragma once

#include "game/scenario/actor_report.hpp"
#include "game/scenario/scenario.hpp"
#include "schedule/prove.hpp"

#include <span>
#include <vector>

namespace carom {

struct ScenarioReport {
    // As the last input left it. Its own log is empty: see `events`.
    Simulation simulation;
    std::vector<Event> events;
    std::vector<Note> notes;         // if it was traced
    std::vector<ActorReport> actors; // in the order of the cast
    int forecast_mismatches = 0;
    // Each says what was wanted and what was found.
    std::vector<data::Problem> failed_expectations;
    // A refused input, a broken invariant, a wrong forecast or a runaway chain of events.
    std::vector<data::Problem> other_failures;

    [[nodiscard]] bool passed() const { return failed_expectations.empty() && other_failures.empty(); }
    // An expectation that failed beside another failure proves nothing, so it counts as the other.
    [[nodiscard]] schedule::Outcome outcome() const;
    // Every failure, one a line, as `file:line: cause`.
    [[nodiscard]] std::string failures() const;
};

enum class Tracing : bool { off, on };

// Plays `inputs`, then `solution`. Time passes on `wait` even with no living hero.
ScenarioReport run_scenario(const Scenario& scenario,
                            std::shared_ptr<const schedule::Plan> plan = standard_plan(),
                            Tracing tracing = Tracing::off);

// "actors.d.hull".
std::string subject_of(const Expectation& expectation);
// Its value in `now`, which `events` led to from the scenario's start.
std::string actual_of(const Expectation& expectation, const Scenario& scenario, const Simulation& now,
                      std::span<const Event> events);

// The expectations that do not hold of `now`, which `events` led to from the scenario's start.
std::vector<data::Problem> unmet_expectations(const Scenario& scenario, const Simulation& now,
                                              std::span<const Event> events);
// Whether there are none. It stops at the first, for a search that asks this of every position.
bool meets_expectations(const Scenario& scenario, const Simulation& now, std::span<const Event> events);

} // namespace carom
