// One pass of the real schedule over the stress battle.
#include "schedule/plan.hpp"
#include "tools/bench/rows.hpp"
#include "tools/bench/tick_work.hpp"

#include <fmt/format.h>

namespace carom::bench {

namespace {

void time_battle(benchmark::State& state, Simulation battle, Spawning spawning) {
    state.SetLabel(fmt::format("from hash {:016x}", battle.hash()));
    const std::size_t real_steps = standard_plan()->order().size();
    std::vector<std::clock_t> step_costs(real_steps + 1);
    double hits = 0;
    const auto timed_step = [&] {
        std::clock_t& cost = step_costs[battle.next_step()];
        const std::clock_t start = std::clock();
        battle.step();
        cost += std::clock() - start;
    };
    const auto tick = [&] {
        while (battle.next_step() < real_steps) {
            timed_step();
        }
    };
    time_ticks(state, spawning, tick, timed_step, [&] {
        for (const Event& event : battle.events()) {
            hits += event.as<event::Wounded>() != nullptr || event.as<event::Blocked>() != nullptr ? 1 : 0;
        }
        battle.clear_events();
    });
    state.counters["hits"] = {hits, benchmark::Counter::kAvgIterations};
    for (std::size_t place = 0; place < step_costs.size(); ++place) {
        const std::string step(battle.plan()->name(battle.plan()->order()[place]));
        state.counters["step_" + step + "_us"] = {static_cast<double>(step_costs[place]) * 1e6 /
                                                      CLOCKS_PER_SEC,
                                                  benchmark::Counter::kAvgIterations};
    }
}

void run_untraced(benchmark::State& state, Spread spread, Spawning spawning) {
    time_battle(state, steady_battle(static_cast<int>(state.range(0)), spread), spawning);
}

void run_traced(benchmark::State& state) {
    Simulation battle = steady_battle(static_cast<int>(state.range(0)), Spread::even);
    battle.set_tracing(true);
    time_battle(state, std::move(battle), Spawning::off_the_clock);
}

} // namespace

void add_carom_tick_rows() {
    add_tick_rows("carom", run_untraced);
    benchmark::RegisterBenchmark("tick_traced/carom", run_traced)->Arg(1'000)->Unit(benchmark::kMicrosecond);
}

} // namespace carom::bench
