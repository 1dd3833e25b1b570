#include "game/view/stage/best_shot.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr ShotPace slow_motion{.slowness = 2.2F, .most_seconds = 3};
// There is a still moment before it, and a longer one after.
constexpr float pause_seconds = 0.45F;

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

bool BestShot::consider(const ecs::World& world, std::span<const Event> events, const ShotTrails& trails) {
    if (std::ranges::none_of(events, is_multiplied_turn)) {
        return false;
    }
    const auto ours = [&](SideId side) { return is_ours(content_of(world), side); };
    bool bettered = false;
    for (const auto& [shot, tally] : tally_shots(events, Copies::joined)) {
        if (tally.multiplier > 1 && std::ranges::none_of(tally.sides_hurt, ours) &&
            merit_of(tally) > (kept_ ? merit_of(kept_->tally) : Fixed())) {
            kept_ = Kept{tally, world, {events.begin(), events.end()}, trails};
            std::erase_if(kept_->events, concerns_the_run);
            bettered = true;
        }
    }
    return bettered;
}

std::string BestShot::text() const {
    if (!kept_) {
        return {};
    }
    const ShotTally& tally = kept_->tally;
    const std::string slain = tally.kills > 0 ? ", " + std::to_string(tally.kills) + " slain" : "";
    return multiplier_text(tally.multiplier) + " for " + to_string(tally.damage) + " damage" + slain;
}

void BestShot::show() {
    if (kept_ && phase_ == Phase::idle) {
        phase_ = Phase::waiting;
        pause_left_ = pause_seconds;
    }
}

void BestShot::advance(float seconds, DelayedEvents& delayed, Animations& animations, Colour colour) {
    pause_left_ -= delayed.holding() ? 0 : seconds;
    if (phase_ == Phase::idle || pause_left_ > 0) {
        return;
    }
    if (phase_ == Phase::waiting) {
        animations = {.trails = kept_->trails};
        delayed.schedule(content_of(kept_->world), kept_->events, slow_motion, pause_seconds);
        animations.decorations.add(delayed.seconds_left() + (2 * pause_seconds),
                                   decoration::Banner{"Best shot", text(), colour});
    }
    phase_ = phase_ == Phase::waiting ? Phase::playing : Phase::idle;
    pause_left_ = 2 * pause_seconds;
}

} // namespace carom::view::detail
