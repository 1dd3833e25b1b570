#include "game/view/stage/best_shot.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

Fixed merit_of(const ShotTally& tally) {
    return tally.damage * tally.multiplier;
}

bool is_multiplied_turn(const Event& event) {
    const auto* reflected = event.as<event::Reflected>();
    return reflected != nullptr && reflected->multiplier > 1;
}

// Its fanfare has been heard once.
bool concerns_the_run(const Event& event) {
    return event.as<event::ArenaEnded>() != nullptr || event.as<event::LevelledUp>() != nullptr ||
           event.as<event::WaveArrived>() != nullptr;
}

} // namespace

void keep_best_shot(std::optional<BestShot>& best, const ecs::World& world, std::span<const Event> events,
                    const ShotTrails& trails) {
    if (std::ranges::none_of(events, is_multiplied_turn)) {
        return;
    }
    const auto ours = [&](SideId side) { return is_ours(content_of(world), side); };
    for (const auto& [shot, tally] : tally_shots(events, Copies::joined)) {
        if (tally.multiplier > 1 && std::ranges::none_of(tally.sides_hurt, ours) &&
            merit_of(tally) > (best ? merit_of(best->tally) : Fixed())) {
            best = BestShot{tally, world, {events.begin(), events.end()}, trails};
            std::erase_if(best->events, concerns_the_run);
        }
    }
}

std::string best_shot_text(const BestShot& best) {
    const std::string slain = best.tally.kills > 0 ? ", " + std::to_string(best.tally.kills) + " slain" : "";
    return multiplier_text(best.tally.multiplier) + " for " + figure_text(best.world, best.tally.damage) +
           " damage" + slain;
}

} // namespace carom::view::detail
