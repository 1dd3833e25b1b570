// A forecast summed up creature by creature and path by path, and compared with what waiting would bring.
#pragma once

#include "game/sim/forecast.hpp"
#include "game/view/stage/shot_tally.hpp"

#include <map>

namespace carom::view::detail {

struct ForecastOutcome {
    Actor who; // where it is first touched
    Fixed hull_lost;
    Fixed shield_lost;
    Fixed force;             // the figure shown for its wounds
    Fixed lingering;         // the part of that which comes from statuses and pools
    OriginId lingering_from; // the first of those
    Fixed healed;
    bool blocks = false;
    bool counts = false; // toward the room's goal
    bool dies = false;
    int multiplier = 1; // the highest of the shots that hit it
    bool dimmed = false;
    std::vector<StatusId> statuses;
    std::vector<std::size_t> hits; // its wounds and blocks, as indexes into the forecast's events
};

using ForecastOutcomes = std::map<Entity, ForecastOutcome>;

// One line on the stage, which stands for every shot that takes the same way.
struct ForecastLine {
    const ShotPath* path = nullptr;
    ShotTally tally;
    bool hurts_us = false;
    bool dimmed = false;
};

// It points into the forecasts from which it was made.
struct ForecastSummary {
    ForecastOutcomes outcomes;
    std::vector<ForecastLine> lines;
    // Our creatures that waiting would wound and this choice leaves whole, with what they are spared.
    std::vector<ForecastOutcome> spared;
};

// With a `baseline`, whatever would happen anyway is dimmed, unless it is harm to our side.
ForecastSummary summarise(const Content& content, const Forecast& forecast, const Forecast* baseline);

} // namespace carom::view::detail
