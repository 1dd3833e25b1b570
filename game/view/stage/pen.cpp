#include "game/view/stage/pen.hpp"

#include <algorithm>

namespace carom::view::detail {

void Pen::stroke(const Frame& frame, Vec2 from, Vec2 to) const {
    if (cased) {
        frame.canvas.line(from, to, frame.pixels(width + 0.9F), frame.colours.ink.faded(0.55F));
    }
    if (dashed) {
        frame.canvas.line(from, to, frame.pixels(width), colour.faded(0.35F));
        frame.canvas.dashed_line(from, to, frame.pixels(width), frame.pixels(2.4F), colour);
    } else {
        frame.canvas.line(from, to, frame.pixels(width), colour);
    }
}

void Pen::arrow(const Frame& frame, Vec2 from, Vec2 to) const {
    const Vec2 direction = (to - from).unit();
    const float head = 2 + (1.8F * width);
    stroke(frame, from, to - (direction * frame.pixels(head * 0.6F)));
    frame.draw_arrowhead(to, direction, head, colour);
}

void Pen::lob(const Frame& frame, Vec2 from, Vec2 to) const {
    const int dots = std::max(2, static_cast<int>((to - from).length() / frame.pixels(4)));
    const float peak = std::min((to - from).length() / 4, frame.pixels(tile_size));
    for (int dot = 1; dot <= dots; ++dot) {
        const float share = static_cast<float>(dot) / static_cast<float>(dots);
        frame.canvas.disc(between(from, to, share) - Vec2{0, peak * std::sin(share * half_turn)},
                          frame.pixels(std::clamp(width / 2, 0.8F, 1.3F)), colour);
    }
}

void Pen::link(const Frame& frame, Tile from, Tile to, float start, float stop) const {
    if (from != to && (frame.visible.contains(from) || frame.visible.contains(to))) {
        const Vec2 direction = unit_of(to - from);
        arrow(frame, frame.on_screen(from) + (direction * frame.pixels(start)),
              frame.on_screen(to) - (direction * frame.pixels(stop)));
    }
}

} // namespace carom::view::detail
