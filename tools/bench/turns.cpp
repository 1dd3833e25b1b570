#include "tools/bench/turns.hpp"

#include "game/bots/bot.hpp"
#include "game/levels/start.hpp"
#include "game/model/run.hpp"
#include "game/sim/forecast.hpp"
#include "tools/bench/rows.hpp"
#include "tools/bench/tick_work.hpp"

#include <algorithm>
#include <map>

namespace carom::bench {
namespace {

std::map<int, std::vector<RecordedTurn>> play_runs() {
    std::map<int, std::vector<RecordedTurn>> by_act;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const std::unique_ptr<Bot> planner = make_bot("planner");
        Simulation run(base_content(), start_run(*base_content(), {.seed = seed}));
        while (!run.world().resource<Run>().over()) {
            const Input input = planner->decide(run);
            if (const auto* intent = std::get_if<Intent>(&input);
                intent != nullptr && run.takes_time(*intent)) {
                by_act[run.world().resource<Run>().route.act.index + 1].push_back({run, *intent});
            }
            if (const std::optional<Refusal> refusal = run.play(input)) {
                throw std::logic_error(refusal->reason);
            }
            run.clear_events();
        }
    }
    return by_act;
}

void forecast_turns(benchmark::State& state, int act) {
    const std::vector<RecordedTurn>& turns = recorded_turns(act);
    Forecaster forecaster;
    std::vector<std::clock_t> costs;
    for ([[maybe_unused]] const auto pass : state) {
        const RecordedTurn& turn = turns[costs.size() % turns.size()];
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(forecaster.forecast(turn.before, turn.intent));
        costs.push_back(std::clock() - start);
    }
    count_spread(state, std::move(costs));
    state.counters["turns"] = static_cast<double>(turns.size());
}

} // namespace

const std::vector<RecordedTurn>& recorded_turns(int act) {
    static const std::map<int, std::vector<RecordedTurn>> by_act = play_runs();
    return by_act.at(act);
}

void count_spread(benchmark::State& state, std::vector<std::clock_t> costs) {
    std::ranges::sort(costs);
    state.counters["median_us"] = static_cast<double>(costs[costs.size() / 2]) * 1e6 / CLOCKS_PER_SEC;
    state.counters["p99_us"] = static_cast<double>(costs[costs.size() * 99 / 100]) * 1e6 / CLOCKS_PER_SEC;
}

void add_turn_rows() {
    benchmark::RegisterBenchmark("turn/forecast/act1", forecast_turns, 1)->Unit(benchmark::kMicrosecond);
    benchmark::RegisterBenchmark("turn/forecast/act3", forecast_turns, 3)->Unit(benchmark::kMicrosecond);
}

} // namespace carom::bench
