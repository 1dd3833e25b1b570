// What the tick/ rows share: the battle, and the way that a tick is timed.
#pragma once

#include "game/stress/stress.hpp"
#include "tools/bench/turns.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

namespace carom::bench {

const std::shared_ptr<const Content>& base_content();

// The stress battle, run until it is steady. Each is built once.
const Simulation& steady_battle(int creatures, Spread spread);

// Whether replacing the dead and the spent shots is timed too.
enum class Spawning : std::uint8_t { off_the_clock, on_the_clock };

// Times `tick` and, if asked to, the `top_up` that follows it. `tidy` comes last, untimed. Adds the counters
// median_us and p99_us.
template <class RunTick, class TopUp, class Tidy>
void time_ticks(benchmark::State& state, Spawning spawning, RunTick tick, TopUp top_up, Tidy tidy) {
    std::vector<std::clock_t> costs;
    for ([[maybe_unused]] const auto pass : state) {
        const std::clock_t start = std::clock();
        tick();
        if (spawning == Spawning::on_the_clock) {
            top_up();
        }
        costs.push_back(std::clock() - start);
        state.PauseTiming();
        if (spawning == Spawning::off_the_clock) {
            top_up();
        }
        tidy();
        state.ResumeTiming();
    }
    count_spread(state, std::move(costs));
}

void add_tick_rows(const char* who, void (*run)(benchmark::State&, Spread, Spawning));

} // namespace carom::bench
