// What each creature wears in the marks pass: health and shield bars, status icons, its rune and its facing.
#pragma once

#include "game/view/stage/creature_animations.hpp"
#include "game/view/stage/forecast_summary.hpp"

namespace carom::view::detail {

struct Gauge {
    Fixed level;
    Fixed full;
    Fixed losing;
    Colour colour;
};

void draw_gauge(const Frame& frame, const Rect& area, const Gauge& gauge);
// A bar also shows the part that the forecast says will be lost.
void draw_badges(const Frame& frame, std::span<const DrawnCreature> figures,
                 const ForecastOutcomes& outcomes);
// A guard in front of a creature whose facing matters.
void draw_facing(const Frame& frame, Vec2 art, Direction facing, Colour colour);

} // namespace carom::view::detail
