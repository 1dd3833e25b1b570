// Draws the coming turn. Lines say what will fly and who will move; one label a creature says what becomes of
// it.
#pragma once

#include "game/view/stage/forecast_outcomes.hpp"
#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

// In the scenery pass: blast areas, and the ghosts of bodies, pools and traps that are not there yet.
void draw_forecast_ground(const Frame& frame, const Forecast& forecast, const ForecastOutcomes& outcomes);
// In the marks pass: paths, moves, blows and trap chains.
void draw_forecast_lines(const Frame& frame, const Forecast& forecast);

struct PlacedLabel {
    Rect area;
    std::vector<std::size_t> hits;
};

// In the marks pass, over everything else. No label covers another.
std::vector<PlacedLabel> draw_forecast_labels(const Frame& frame, const Forecast& forecast,
                                              const ForecastOutcomes& outcomes);

} // namespace carom::view::detail
