#include "game/ordering/stretch.hpp"

#include <algorithm>

namespace carom::ordering {
namespace {

// A hero in a siege may have stood still for minutes.
constexpr Ticks longest_last_turn = one_turn * 5;

Stretch recorded_from(Simulation start, const Chapter& chapter, std::size_t first_input, Tick ends) {
    Stretch stretch{.start = std::move(start), .ends = ends};
    for (const RecordedInput& recorded : std::span(chapter.inputs).subspan(first_input)) {
        if (recorded.tick < ends) {
            stretch.inputs.push_back(
                {recorded.tick, parse_input(recorded.input, stretch.start.content()).input});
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
    const auto* intent = std::get_if<Intent>(&line.input);
    for (int time = 0; time < line.times; ++time) {
        const Tick now = simulation.now();
        if (!simulation.play(line.input)) {
            played.push_back({now, line.input});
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
