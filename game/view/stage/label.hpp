// A small plate of icons and text, for the marks pass.
#pragma once

#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

struct Label {
    std::string text;
    Colour colour;
    std::vector<std::string_view> icons;
    // Filled with its colour rather than edged with it: for what the player must not miss.
    bool loud = false;
    float size = 15;

    [[nodiscard]] Rect area_at(const Frame& frame, Vec2 centre) const;
    void draw(const Frame& frame, const Rect& area) const;
};

} // namespace carom::view::detail
