#include "game/rules/lane_score.hpp"

#include <algorithm>

namespace carom {

LaneScore score_of(const Content& content, SideId side, std::span<const Event> events,
                   const std::function<bool(Entity)>& counts) {
    LaneScore score;
    const auto is_prey = [&](const Actor& who) {
        return content.harms(side, who.side) && (!counts || counts(who.entity));
    };
    for (const Event& event : events) {
        if (event.as<event::Rolled>() != nullptr) {
            break;
        }
        if (const auto* hit = event.as<event::Wounded>()) {
            if (is_prey(hit->who)) {
                score.dealt += hit->wound.taken();
                score.turners = std::max<int>(score.turners, hit->source.turners);
            } else if (!content.harms(side, hit->who.side)) {
                score.suffered += hit->wound.taken();
            }
        } else if (const auto* block = event.as<event::Blocked>(); block != nullptr && is_prey(block->who)) {
            score.turners = std::max<int>(score.turners, block->source.turners);
        } else if (const auto* death = event.as<event::Killed>(); death != nullptr && is_prey(death->who)) {
            ++score.kills;
        } else if (const auto* end = event.as<event::ArenaEnded>()) {
            score.rooms = end->won ? 1 : -1;
        }
    }
    return score;
}

} // namespace carom
