#include "game/scenario/puzzle.hpp"

#include "game/history/mid_tick.hpp"
#include "game/scenario/scenario_run.hpp"

namespace carom {

Simulation puzzle_start(const Scenario& scenario) {
    Simulation start = scenario.start;
    for (const ScriptLine& line : scenario.inputs) {
        for (int tick = 0; tick < line.idle.count; ++tick) {
            start.tick();
        }
        while (!line.until.empty() && next_step_name(start) != line.until) {
            start.step();
        }
        for (int time = 0; time < line.times; ++time) {
            if (const std::optional<Refusal> refusal =
                    line.begins ? start.submit(line.input) : start.play(line.input)) {
                throw data::BadInput(line.origin, refusal->reason);
            }
        }
    }
    start.finish_turn();
    return start;
}

PuzzleVerdict judge_puzzle(const Scenario& scenario, const Simulation& now, std::span<const Event> events) {
    if (now.party_fallen()) {
        return PuzzleVerdict::failed;
    }
    return meets_expectations(scenario, now, events) ? PuzzleVerdict::solved : PuzzleVerdict::open;
}

bool takes_a_turn(const Simulation& now, const Input& input) {
    const auto* intent = std::get_if<Intent>(&input);
    return intent != nullptr && now.takes_time(*intent);
}

std::optional<Answer> written_answer(const Scenario& scenario) {
    Simulation now = puzzle_start(scenario);
    Answer answer;
    for (const ScriptLine& line : scenario.solution) {
        // A player can neither use the console nor let time pass without acting.
        if (line.times == 0 || line.begins ||
            !(std::holds_alternative<Intent>(line.input) || std::holds_alternative<Adjustment>(line.input) ||
              std::holds_alternative<Choice>(line.input))) {
            return std::nullopt;
        }
        for (int time = 0; time < line.times; ++time) {
            const bool turn = takes_a_turn(now, line.input);
            if (now.play(line.input)) {
                return std::nullopt;
            }
            answer.inputs.push_back(line.input);
            answer.turns += turn ? 1 : 0;
            const PuzzleVerdict verdict =
                turn ? judge_puzzle(scenario, now, now.events()) : PuzzleVerdict::open;
            if (verdict != PuzzleVerdict::open) {
                return verdict == PuzzleVerdict::solved ? std::optional(answer) : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

} // namespace carom
