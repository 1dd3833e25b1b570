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

void add_tick_rows(const char* who, void (*run)(benchmark::State&, Spread)) {
    for (const Spread spread : {Spread::even, Spread::clumped}) {
        const std::string name = std::string(spread == Spread::even ? "tick/" : "tick_clumped/") + who;
        benchmark::RegisterBenchmark(name.c_str(), run, spread)
            ->Arg(1'000)
            ->Arg(10'000)
            ->Unit(benchmark::kMicrosecond);
    }
}

} // namespace carom::bench
