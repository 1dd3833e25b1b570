// What the tick/ rows share: the battle, and the way that a tick is timed.
#pragma once

#include "game/stress/stress.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

namespace carom::bench {

const std::shared_ptr<const Content>& base_content();

// The stress battle, run until it is steady. Each is built once.
const Simulation& steady_battle(int creatures, Spread spread);

// Times `tick`, and not `top_up`, which follows each one. Adds the counter p99_us.
template <class RunTick, class TopUp>
void time_ticks(benchmark::State& state, RunTick tick, TopUp top_up) {
    std::vector<std::clock_t> costs;
    for ([[maybe_unused]] const auto pass : state) {
        const std::clock_t start = std::clock();
        tick();
        costs.push_back(std::clock() - start);
        state.PauseTiming();
        top_up();
        state.ResumeTiming();
    }
    std::sort(costs.begin(), costs.end());
    state.counters["p99_us"] = static_cast<double>(costs[costs.size() * 99 / 100]) * 1e6 / CLOCKS_PER_SEC;
}

void add_tick_rows(const char* who, void (*run)(benchmark::State&, Spread));

} // namespace carom::bench
