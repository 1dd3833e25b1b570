// A scenario as a player meets it: where play begins, and what counts as solving it. The puzzle screen and
// the solver both go by these, so they cannot disagree.
#pragma once

#include "game/scenario/scenario.hpp"

#include <span>

namespace carom {

// The room after the scenario's `inputs`, at the first moment that the hero can act. Its events are still in
// its log. Throws data::BadInput if an input is refused.
Simulation puzzle_start(const Scenario& scenario);

enum class PuzzleVerdict : std::uint8_t { open, solved, failed };

// To be asked as each turn ends. `events` are all of those since the scenario's start. A puzzle is solved
// once every expectation holds, unless the hero or the lantern has fallen. How many turns it took is not
// looked at.
PuzzleVerdict judge_puzzle(const Scenario& scenario, const Simulation& now, std::span<const Event> events);

// Whether `input`, given now, would take a turn.
bool takes_a_turn(const Simulation& now, const Input& input);

// The scenario's `solution`, as far as the turn that solves the puzzle. Nothing if it does not solve it.
struct Answer {
    std::vector<Input> inputs;
    int turns = 0;
};
std::optional<Answer> written_answer(const Scenario& scenario);

} // namespace carom
