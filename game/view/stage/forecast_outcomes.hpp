// A forecast summed up creature by creature.
#pragma once

#include "game/sim/forecast.hpp"

#include <map>

namespace carom::view::detail {

struct ForecastOutcome {
    Actor who; // where it is first touched
    Fixed hull_lost;
    Fixed shield_lost;
    Fixed healed;
    bool blocks = false;
    bool dies = false;
    std::vector<StatusId> statuses;
    std::vector<std::size_t> hits; // its wounds and blocks, as indexes into the forecast's events
};

using ForecastOutcomes = std::map<Entity, ForecastOutcome>;

ForecastOutcomes outcomes_in(const Forecast& forecast);

} // namespace carom::view::detail
