// What the arena costs to draw on the software renderer, beside what it costs to forecast.
#include "engine/data/files.hpp"
#include "engine/platform/audio.hpp"
#include "engine/platform/typesetter.hpp"
#include "engine/platform/window.hpp"
#include "game/bots/bot.hpp"
#include "game/content/load_content.hpp"
#include "game/content/media.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/start.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/stage/sprites.hpp"
#include "game/view/stage/stage.hpp"
#include "tools/bench/rows.hpp"
#include "tools/bench/tick_work.hpp"

#include <stdexcept>

namespace carom::bench {
namespace {

std::size_t crowding(const Simulation& simulation) {
    return simulation.world().count<Creature>() + simulation.world().count<Flight>();
}

// The most crowded turn of the last four arenas, in the first run that the planner takes that far.
Simulation find_late_arena() {
    constexpr std::uint64_t most_seeds = 20;
    const std::shared_ptr<const Content> content = load_content(read_sources(source_folders()));
    const std::unique_ptr<Bot> planner = make_bot("planner");
    for (std::uint64_t seed = 1; seed <= most_seeds; ++seed) {
        Simulation run(content, start_run(*content, {.seed = seed}));
        std::optional<Simulation> busiest;
        while (!run.world().resource<Run>().over()) {
            const Input input = planner->decide(run);
            const bool late = run.world().resource<Run>().arena > arenas_in_run(*content->run) - 4;
            if (late && std::holds_alternative<Intent>(input) &&
                (!busiest || crowding(run) > crowding(*busiest))) {
                busiest = run;
            }
            if (const std::optional<Refusal> refusal = run.play(input)) {
                throw std::logic_error(refusal->reason);
            }
            run.clear_events();
        }
        if (busiest) {
            return *busiest;
        }
    }
    throw std::runtime_error("the planner reached no late arena");
}

struct Screen {
    platform::Window window{{.displayless = true}};
    platform::Canvas canvas{window};
    platform::Typesetter type{canvas, data::installed_assets().parent_path() / "fonts" / "Lato-Regular.ttf",
                              data::installed_assets().parent_path() / "fonts" / "Lato-Bold.ttf"};
    view::Sprites sprites{canvas, load_media(read_sources(source_folders()))};
    platform::Audio audio{platform::Audio::Output::silent};
    view::Stage stage{canvas, type, sprites, audio};

    void show(const view::Scene& scene) {
        stage.draw(scene);
        window.present();
    }
};

void draw_arena(benchmark::State& state, const Simulation& arena) {
    Forecaster forecaster;
    const Forecast forecast = forecaster.forecast(arena, Intent::wait());
    const std::vector<TileSafety> safety = neighbour_safety(forecaster, arena);
    Screen screen;
    for ([[maybe_unused]] const auto pass : state) {
        screen.show({.world = &arena.world(),
                     .viewport = {0, 0, 960, 624},
                     .forecast = &forecast,
                     .safety = &safety});
    }
    state.counters["creatures"] = static_cast<double>(arena.world().count<Creature>());
    state.counters["paths"] = static_cast<double>(forecast.paths.size());
}

void forecast_once(benchmark::State& state, const Simulation& arena) {
    Forecaster forecaster;
    for ([[maybe_unused]] const auto pass : state) {
        benchmark::DoNotOptimize(forecaster.forecast(arena, Intent::wait()));
    }
}

void forecast_safety(benchmark::State& state, const Simulation& arena) {
    Forecaster forecaster;
    for ([[maybe_unused]] const auto pass : state) {
        benchmark::DoNotOptimize(neighbour_safety(forecaster, arena));
    }
}

// One tick's events and one frame of the stress battle, at a given scale. The tick itself is not timed.
void draw_battle(benchmark::State& state) {
    Simulation battle = steady_battle(10'000, Spread::even);
    Screen screen;
    const view::Scene scene{.world = &battle.world(), .viewport = screen.window.bounds()};
    screen.show(scene);
    screen.stage.camera().zoom(static_cast<int>(state.range(0)) - screen.stage.camera().scale(),
                               scene.viewport.centre());
    for ([[maybe_unused]] const auto pass : state) {
        state.PauseTiming();
        battle.clear_events();
        battle.tick();
        state.ResumeTiming();
        screen.stage.observe(battle.world(), battle.events());
        screen.stage.advance(1.0F / 60);
        screen.show(scene);
    }
}

} // namespace

void add_frame_rows() {
    // Found by the first row that needs it, and shared with the others.
    const auto arena = std::make_shared<std::optional<Simulation>>();
    const auto add = [&](const char* name, void (*work)(benchmark::State&, const Simulation&)) {
        const auto row = [arena, work](benchmark::State& state) {
            work(state, *arena ? **arena : arena->emplace(find_late_arena()));
        };
        benchmark::RegisterBenchmark(name, row)->Unit(benchmark::kMicrosecond);
    };
    add("frame/arena", draw_arena);
    add("frame/forecast", forecast_once);
    add("frame/safety", forecast_safety);
    benchmark::RegisterBenchmark("frame/battle", draw_battle)
        ->DenseRange(1, 3)
        ->Unit(benchmark::kMicrosecond);
}

} // namespace carom::bench
