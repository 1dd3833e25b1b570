// Checks that no text of a frame is cut short, off the screen or over other text. On a phone, it also checks
// the sizes of text and of buttons.
#pragma once

#include "engine/platform/png.hpp"
#include "tests/game/view/player.hpp"

#include <doctest/doctest.h>

namespace carom::test {

// With CAROM_PICTURES set to a folder, each frame is written there too, to be looked over.
inline void proofread(Player& player, const std::string& name) {
    player.app().draw();
    const view::Ui& ui = player.app().ui();
    const std::vector<view::Lettering>& lines = ui.lettering();
    REQUIRE(lines.size() > 3);
    for (const view::Lettering& line : lines) {
        INFO(name, ": ", line.text);
        CHECK_FALSE(line.cut_short);
        CHECK(ui.screen().inset(-1).contains(line.area.corner()));
        CHECK(ui.screen().inset(-1).contains(line.area.corner() + line.area.size()));
        // A line's box is a little taller than its letters.
        const auto collides = [&](const view::Lettering& other) {
            return &other != &line && other.layer == line.layer &&
                   other.area.inset(1.5F).overlaps(line.area.inset(1.5F));
        };
        CHECK(std::ranges::none_of(lines, collides));
        CHECK((!ui.phone() || line.cut_short || line.size >= view::least_text_size));
    }
    for (const view::Hotspot& hotspot : ui.phone() ? ui.hotspots() : std::vector<view::Hotspot>{}) {
        INFO(name, ": ", hotspot.name);
        const platform::Rect pixels = ui.to_pixels(hotspot.area);
        CHECK(std::min(pixels.width, pixels.height) >= view::finger_size);
    }
    if (const char* folder = SDL_getenv("CAROM_PICTURES"); folder != nullptr) {
        const std::string size = std::to_string(static_cast<int>(player.window().bounds().height));
        platform::save_png(player.window().capture(), std::string(folder) + "/" + name + "-" + size + "-" +
                                                          std::to_string(player.shell().settings.text_scale) +
                                                          ".png");
    }
}

} // namespace carom::test
