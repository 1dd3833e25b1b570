#include "game/scenario/short_cut.hpp"

#include "game/sim/crossings.hpp"
#include "game/sim/forecast.hpp"

#include <algorithm>

namespace carom {
namespace {

using Turn = std::vector<Input>;

// Before the last turn, a machine may be built without being fired.
std::vector<Turn> likely_turns(const Simulation& now, bool last) {
    std::vector<Turn> turns{{Intent::wait()}};
    for (const Direction lane : all_directions) {
        turns.push_back({Intent::spark(lane)});
    }
    const std::vector<Crossing> crossings =
        crossings_in(now.world(), Forecaster().forecast(now, Intent::wait()));
    for (const Crossing& shot : crossings) {
        for (const int side : {-1, 1}) {
            const std::optional<Adjustment> bent =
                bend(now.world(), crossings, shot, quarter_turned(shot.heading, side));
            if (!bent || now.check(*bent)) {
                continue;
            }
            if (shot.spark) {
                turns.push_back({*bent, Intent::spark(*shot.spark)});
            }
            if (!shot.spark || !last) {
                turns.push_back({*bent, Intent::wait()});
            }
        }
    }
    return turns;
}

PuzzleVerdict play_turn(const Scenario& scenario, Simulation& now, const Turn& turn) {
    const bool refused =
        std::ranges::any_of(turn, [&](const Input& input) { return now.play(input).has_value(); });
    return refused ? PuzzleVerdict::failed : judge_puzzle(scenario, now, now.events());
}

} // namespace

std::optional<Answer> answer_in_two_bends(const Scenario& scenario, const Simulation& start) {
    Simulation middle = start;
    Simulation end = start;
    for (Turn first : likely_turns(start, false)) {
        middle = start;
        if (play_turn(scenario, middle, first) != PuzzleVerdict::open) {
            continue;
        }
        for (const Turn& second : likely_turns(middle, true)) {
            end = middle;
            if (play_turn(scenario, end, second) == PuzzleVerdict::solved) {
                first.insert(first.end(), second.begin(), second.end());
                return Answer{first, 2};
            }
        }
    }
    return std::nullopt;
}

} // namespace carom
