// The named health bars of the bosses in the room, along the top of the arena.
#pragma once

#include "game/view/stage/creature_animations.hpp"
#include "game/view/stage/forecast_summary.hpp"
#include "game/view/stage/plate_layout.hpp"

namespace carom::view::detail {

// In the marks pass. It keeps plates off the bars.
void draw_boss_bars(const Frame& frame, std::span<const DrawnCreature> figures,
                    const ForecastOutcomes& outcomes, PlateLayout& layout);

} // namespace carom::view::detail
