#include "game/view/stage/forecast_outcomes.hpp"

#include <algorithm>

namespace carom::view::detail {

ForecastOutcomes outcomes_in(const Forecast& forecast) {
    ForecastOutcomes outcomes;
    const auto outcome_of = [&](const Actor& who) -> ForecastOutcome& {
        return outcomes.try_emplace(who.entity, ForecastOutcome{who}).first->second;
    };
    for (std::size_t index = 0; index < forecast.events.size(); ++index) {
        const Event& event = forecast.events[index];
        if (const auto* wounded = event.as<event::Wounded>()) {
            ForecastOutcome& outcome = outcome_of(wounded->who);
            outcome.hull_lost += wounded->wound.hull;
            outcome.shield_lost += wounded->wound.shield;
            outcome.hits.push_back(index);
        } else if (const auto* blocked = event.as<event::Blocked>()) {
            outcome_of(blocked->who).blocks = true;
            outcome_of(blocked->who).hits.push_back(index);
        } else if (const auto* healed = event.as<event::Healed>();
                   healed != nullptr && healed->hull > Fixed()) {
            outcome_of(healed->who).healed += healed->hull;
        } else if (const auto* killed = event.as<event::Killed>()) {
            outcome_of(killed->who).dies = true;
        } else if (const auto* afflicted = event.as<event::Afflicted>()) {
            std::vector<StatusId>& statuses = outcome_of(afflicted->who).statuses;
            if (std::ranges::find(statuses, afflicted->status) == statuses.end()) {
                statuses.push_back(afflicted->status);
            }
        }
    }
    return outcomes;
}

} // namespace carom::view::detail
