#include "game/view/stage/fates.hpp"

#include <algorithm>

namespace carom::view::detail {

Fates fates_in(const Forecast& forecast) {
    Fates fates;
    const auto fate_of = [&](const Actor& who) -> Fate& {
        return fates.try_emplace(who.entity, Fate{who}).first->second;
    };
    for (std::size_t index = 0; index < forecast.events.size(); ++index) {
        const Event& event = forecast.events[index];
        if (const auto* wounded = event.as<event::Wounded>()) {
            Fate& fate = fate_of(wounded->who);
            fate.hull_lost += wounded->wound.hull;
            fate.shield_lost += wounded->wound.shield;
            fate.hits.push_back(index);
        } else if (const auto* blocked = event.as<event::Blocked>()) {
            fate_of(blocked->who).blocks = true;
            fate_of(blocked->who).hits.push_back(index);
        } else if (const auto* healed = event.as<event::Healed>();
                   healed != nullptr && healed->hull > Fixed()) {
            fate_of(healed->who).healed += healed->hull;
        } else if (const auto* killed = event.as<event::Killed>()) {
            fate_of(killed->who).dies = true;
        } else if (const auto* afflicted = event.as<event::Afflicted>()) {
            std::vector<StatusId>& statuses = fate_of(afflicted->who).statuses;
            if (std::ranges::find(statuses, afflicted->status) == statuses.end()) {
                statuses.push_back(afflicted->status);
            }
        }
    }
    return fates;
}

} // namespace carom::view::detail
