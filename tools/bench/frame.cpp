// What a frame costs on the software renderer.
#include "engine/data/files.hpp"
#include "engine/platform/audio.hpp"
#include "engine/platform/typesetter.hpp"
#include "engine/platform/window.hpp"
#include "game/content/load_content.hpp"
#include "game/content/media.hpp"
#include "game/history/session.hpp"
#include "game/levels/progress.hpp"
#include "game/view/app.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/stage/sprites.hpp"
#include "game/view/stage/stage.hpp"
#include "tools/bench/rows.hpp"
#include "tools/bench/tick_work.hpp"

#include <SDL.h>

#include <stdexcept>

namespace carom::bench {
namespace {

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

// The whole game in a window with no display. In each recorded turn of act 3 the pointer comes to a few tiles
// in turn, and each move is timed until its frame has been shown.
void move_the_pointer(benchmark::State& state) {
    constexpr std::size_t moves_a_turn = 6;
    const std::vector<RecordedTurn>& turns = recorded_turns(3);
    platform::Window window({.displayless = true});
    view::App app(window, view::Library::load(source_folders()),
                  {.sound = platform::Audio::Output::silent, .seconds_to_see = 0});
    view::Shell& shell = app.shell();
    Random dice = Random::stream(1, "pointer");
    std::vector<std::clock_t> costs;
    for ([[maybe_unused]] const auto pass : state) {
        if (costs.size() % moves_a_turn == 0) {
            state.PauseTiming();
            const RecordedTurn& turn = turns[costs.size() / moves_a_turn % turns.size()];
            shell.go_to(view::run_screen(shell, Session(shell.library.sources, turn.before), {}));
            app.draw();
            window.present();
            state.ResumeTiming();
        }
        const platform::Vec2 pixel =
            shell.stage.camera().area_of({dice.between(1, 9), dice.between(1, 9)}).centre();
        SDL_Event motion{.motion = {.type = SDL_MOUSEMOTION,
                                    .x = static_cast<int>(pixel.x),
                                    .y = static_cast<int>(pixel.y)}};
        const std::clock_t start = std::clock();
        SDL_PushEvent(&motion);
        app.update(1.0F / 60);
        app.draw();
        window.present();
        costs.push_back(std::clock() - start);
    }
    count_spread(state, std::move(costs));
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
    benchmark::RegisterBenchmark("frame/pointer", move_the_pointer)
        ->Iterations(1200)
        ->Unit(benchmark::kMicrosecond);
    benchmark::RegisterBenchmark("frame/battle", draw_battle)
        ->DenseRange(1, 3)
        ->Unit(benchmark::kMicrosecond);
}

} // namespace carom::bench
