#include "tools/bench/tick_work.hpp"

#include "game/content/load_content.hpp"

#include <map>
#include <string>

namespace carom::bench {

const std::shared_ptr<const Content>& base_content() {
    static const std::shared_ptr<const Content> content = load_content(read_sources(source_folders()));
    return content;
}

const Simulation& steady_battle(int creatures, Spread spread) {
    constexpr Ticks settling_time = one_turn * 15;
    static std::map<std::pair<int, Spread>, Simulation> battles;
    if (!battles.contains({creatures, spread})) {
        Simulation battle = stress_battle(base_content(), creatures, spread);
        while (battle.now() < Tick{} + settling_time) {
            battle.tick();
            battle.clear_events();
        }
        battles.emplace(std::pair(creatures, spread), std::move(battle));
    }
    return battles.at({creatures, spread});
}

void add_tick_rows(const char* who, void (*run)(benchmark::State&, Spread, Spawning)) {
    const auto add = [&](const std::string& row, Spread spread, Spawning spawning) {
        benchmark::RegisterBenchmark((row + who).c_str(), run, spread, spawning)
            ->Arg(1'000)
            ->Arg(10'000)
            ->Unit(benchmark::kMicrosecond);
    };
    add("tick/", Spread::even, Spawning::off_the_clock);
    add("tick_clumped/", Spread::clumped, Spawning::off_the_clock);
    add("tick_spawning/", Spread::even, Spawning::on_the_clock);
}

} // namespace carom::bench
