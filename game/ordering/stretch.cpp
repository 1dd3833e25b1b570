#include "game/ordering/stretch.hpp"

#include "game/history/mid_tick.hpp"
#include "schedule/plan.hpp"

#include <algorithm>

namespace carom::ordering {
namespace {

// A hero in a siege may have stood still for minutes.
constexpr Ticks longest_last_turn = one_turn * 5;

TimedInput timed(Moment moment, Input input, const schedule::Plan& plan) {
    return {moment.tick, std::move(input),
            std::string(moment.step == 0 ? "" : plan.name(plan.order()[moment.step]))};
}

Stretch recorded_from(Simulation start, const Chapter& chapter, std::size_t first_input, Tick ends) {
    Stretch stretch{.start = std::move(start), .ends = ends};
    for (const RecordedInput& recorded : std::span(chapter.inputs).subspan(first_input)) {
        if (recorded.tick < ends) {
            const schedule::Plan& plan = *stretch.start.plan();
            const DueInput due = when_due(recorded, plan);
            stretch.inputs.push_back(
                timed(due.moment, parse_input(due.words, stretch.start.content()).input, plan));
        }
    }
    return stretch;
}

void pass(Simulation& simulation, Ticks time) {
    for (int tick = 0; tick < time.count; ++tick) {
        simulation.tick();
    }
}

// False if it is refused.
bool play_line(const ScriptLine& line, Simulation& simulation, std::vector<TimedInput>& played) {
    pass(simulation, line.idle);
    while (!line.until.empty() && next_step_name(simulation) != line.until) {
        simulation.step();
    }
    const auto* intent = std::get_if<Intent>(&line.input);
    for (int time = 0; time < line.times; ++time) {
        const Moment now{simulation.now(), simulation.next_step()};
        if (!(line.begins ? simulation.submit(line.input) : simulation.play(line.input))) {
            played.push_back(timed(now, line.input, *simulation.plan()));
        } else if (intent != nullptr && intent->action == Action::wait) {
            pass(simulation, one_turn);
        } else {
            return false;
        }
        simulation.clear_events();
    }
    return true;
}

} // namespace

Stretch stretch_of(const Scenario& scenario, std::shared_ptr<const schedule::Plan> plan) {
    Stretch stretch{.start = scenario.start, .cast = scenario.cast};
    stretch.start.set_plan(std::move(plan));
    Simulation simulation = stretch.start;
    const auto plays = [&](const ScriptLine& line) { return play_line(line, simulation, stretch.inputs); };
    if (std::ranges::all_of(scenario.inputs, plays)) {
        (void)std::ranges::all_of(scenario.solution, plays);
    }
    stretch.ends = simulation.now();
    return stretch;
}

Stretch stretch_of(const Recording& recording, std::size_t chapter) {
    const Chapter& played = recording.chapters()[chapter];
    return recorded_from(recording.opening(chapter), played, 0, played.ends);
}

Stretch last_turn_of(const Session& session) {
    Playhead from = session.playhead_at(session.previous_turn());
    const Tick began = from.simulation.now();
    const Tick ends = std::clamp(session.moment().tick, began + one_turn, began + longest_last_turn);
    return recorded_from(std::move(from.simulation), session.recording().chapters()[from.cursor.chapter],
                         from.cursor.input, ends);
}

} // namespace carom::ordering
