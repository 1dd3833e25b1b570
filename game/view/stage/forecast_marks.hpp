// Draws the coming turn. Lines say what will fly and who will move; one label a creature says what becomes of
// it.
#pragma once

#include "game/view/stage/creature_animations.hpp"
#include "game/view/stage/forecast_summary.hpp"
#include "game/view/stage/label.hpp"

namespace carom::view::detail {

// In the scenery pass: blast areas, and the ghosts of bodies, pools and traps that are not there yet.
void draw_forecast_ground(const Frame& frame, const Forecast& forecast, const ForecastOutcomes& outcomes);
// In the marks pass: moves, blows, smashed panes and trap chains.
void draw_forecast_actions(const Frame& frame, const Forecast& forecast);
// In the marks pass. A path seems to pass under each creature that it crosses.
void draw_forecast_paths(const Frame& frame, std::span<const ForecastLine> lines,
                         std::span<const DrawnCreature> figures);
// Each creature's fate, with the multiplier of what hits it, and whether the room is won.
void add_forecast_labels(const Frame& frame, const Forecast& forecast, const ForecastSummary& summary,
                         Labels& labels);

// Cyan for our shot, gold once it has been turned, and red for theirs.
Colour colour_from(const Frame& frame, const ShotPath& path, std::size_t vertex);

} // namespace carom::view::detail
