// Turns of real runs, as the planner played them, for the rows that time what a player waits for.
#pragma once

#include "game/sim/simulation.hpp"

#include <benchmark/benchmark.h>

#include <ctime>
#include <vector>

namespace carom::bench {

struct RecordedTurn {
    Simulation before; // with its adjustment planned
    Intent intent;
};

// Every turn that the planner plays in this act, from 1, over seeds 1 to 12. They are played once.
const std::vector<RecordedTurn>& recorded_turns(int act);

// Adds the counters median_us and p99_us.
void count_spread(benchmark::State& state, std::vector<std::clock_t> costs);

} // namespace carom::bench
