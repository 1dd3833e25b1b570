// Lines and arrows for the marks pass. Their ends are in the screen's pixels.
#pragma once

#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

struct Pen {
    Colour colour;
    float width = 1; // in art space
    bool dashed = false;
    bool cased = true; // with a dark edge

    void stroke(const Frame& frame, Vec2 from, Vec2 to) const;
    void arrow(const Frame& frame, Vec2 from, Vec2 to) const;
    // Dots along the arc of a lob.
    void lob(const Frame& frame, Vec2 from, Vec2 to) const;
    // An arrow that leaves `start` art pixels clear at one tile's centre, and `stop` at the other's.
    void link(const Frame& frame, Tile from, Tile to, float start, float stop) const;
};

} // namespace carom::view::detail
