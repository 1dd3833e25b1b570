// A scenario's room, alone or on a stage with no display.
#pragma once

#include "engine/data/files.hpp"
#include "engine/platform/audio.hpp"
#include "engine/platform/window.hpp"
#include "game/content/media.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/stage/delayed_events.hpp"
#include "game/view/stage/frame.hpp"
#include "game/view/stage/stage.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace carom::view::staged {

// A spark to the east goes round three panes and into the dummy at 7,1.
inline constexpr std::string_view three_panes = R"(
terms = "run"
panes = 5
map = '''
############
#@..1..d...#
#..........#
#...2..3...#
#..........#
#..........#
############
'''
[legend]
"@" = { creature = "hero" }
1 = { creature = "pane", facing = "se" }
2 = { creature = "pane", facing = "se" }
3 = { creature = "pane", facing = "ne" }
d = { creature = "dummy" }
)";

inline const Media& base_media() {
    static const Media loaded = load_media(test::base_sources());
    return loaded;
}

struct RoomUnderTest {
    Scenario scenario;
    Simulation simulation = scenario.start;

    explicit RoomUnderTest(std::string_view toml) : scenario(test::scenario_from(toml)) {}

    [[nodiscard]] ItemId item(std::string_view id) const { return simulation.content().items.find(id); }

    std::span<const Event> first_tick_of(const Intent& intent) {
        simulation.clear_events();
        REQUIRE_FALSE(simulation.submit(intent));
        simulation.tick();
        return simulation.events();
    }
};

struct StageUnderTest : RoomUnderTest {
    platform::Window window;
    platform::Canvas canvas{window};
    std::filesystem::path fonts = data::installed_assets().parent_path() / "fonts";
    platform::Typesetter type{canvas, (fonts / "Lato-Regular.ttf").string(),
                              (fonts / "Lato-Bold.ttf").string()};
    Sprites sprites{canvas, base_media()};
    platform::Audio audio{platform::Audio::Output::silent};
    Stage stage{canvas, type, sprites, audio};
    Scene scene{.world = &simulation.world(), .viewport = window.bounds()};

    explicit StageUnderTest(std::string_view toml, int width = 384, int height = 224)
        : RoomUnderTest(toml), window({.width = width, .height = height, .displayless = true}) {
        stage.reset(simulation.world());
        stage.draw(scene);
    }

    media::Image picture() {
        stage.draw(scene);
        return window.capture();
    }

    media::Image picture_of(Tile tile) {
        const Rect area = stage.camera().area_of(tile);
        return picture().cropped(static_cast<int>(area.x), static_cast<int>(area.y),
                                 static_cast<int>(area.width), static_cast<int>(area.height));
    }

    void tick() {
        simulation.clear_events();
        simulation.tick();
        stage.observe(simulation.world(), simulation.events());
    }

    // Plays a turn as the game does, and returns for how many seconds the stage held it up.
    float play_turn(const Intent& intent) {
        REQUIRE_FALSE(simulation.submit(intent));
        float held = 0;
        while (!simulation.hero_ready()) {
            tick();
            held += wait_while_held();
        }
        return held;
    }

    float wait_while_held() {
        int frames = 0;
        for (; stage.tempo() == Tempo::held; ++frames) {
            REQUIRE(frames < 1000);
            stage.advance(0.01F);
        }
        return 0.01F * static_cast<float>(frames);
    }

    void settle() {
        for (int frame = 0; frame < 100; ++frame) {
            stage.advance(0.05F);
        }
    }
};

inline int count_of(const media::Image& image, Colour colour) {
    return static_cast<int>(std::ranges::count(image.pixels(), colour));
}

// When each event of one kind is shown, in hundredths of a second.
template <class Kind>
std::vector<int> times_shown(std::span<const Event> events) {
    const auto is_kind = [](const Event& event) { return event.as<Kind>() != nullptr; };
    detail::DelayedEvents delayed;
    std::vector<int> times(std::ranges::count_if(delayed.schedule(*test::base_content(), events), is_kind),
                           0);
    for (int time = 1; delayed.holding(); ++time) {
        times.insert(times.end(), std::ranges::count_if(delayed.advance(0.01F), is_kind), time);
    }
    return times;
}

} // namespace carom::view::staged
