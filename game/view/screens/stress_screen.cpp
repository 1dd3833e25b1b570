#include "game/model/components.hpp"
#include "game/model/map.hpp"
#include "game/stress/stress.hpp"
#include "game/view/screens/arena_screen.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr std::array<float, 3> ticks_a_second{12, 30, 60};

class StressScreen final : public ArenaScreen {
public:
    StressScreen(Shell& shell, int creatures)
        : ArenaScreen(shell,
                      Session(shell.library.sources, stress_battle(shell.library.content, creatures),
                              {.records = false}),
                      {.ticks_a_second = ticks_a_second, .narrated = false}) {
        fight().clock().next_speed();
        fight().clock().next_speed();
    }

    // The battle has a step of its own, which other content would lack.
    void reload(const Library& /*library*/) override {}

private:
    void draw_banner(Ui& ui, Rect& arena) override {
        Rect banner = cut_top(arena, 28);
        ui.fill(banner, stone::panel);
        const ecs::World& world = fight().world();
        ui.text(cut_right(banner, 260).moved({-gutter, 0}),
                fmt::format("{} creatures, {} shots", world.count<Creature>(), world.count<Shot>()),
                {.size = 15, .tone = Tone::gold, .bold = true, .align = Align::right});
        key_hints(ui, padded(banner, gutter),
                  std::array{KeyHint{"Wheel", "Zoom"}, KeyHint{"Middle button", "Pan"}});
        if (!std::exchange(centred_, true)) {
            Camera& camera = shell().stage.camera();
            const auto& map = world.resource<Map>();
            camera.set_viewport(ui.to_pixels(arena));
            camera.pan(camera.viewport().centre() - camera.area_of({map.width / 2, map.height / 2}).centre());
        }
    }

    bool centred_ = false;
};

} // namespace

ScreenPointer stress_screen(Shell& shell, int creatures) {
    return std::make_shared<StressScreen>(shell, creatures);
}

} // namespace carom::view
