#include "game/view/stage/turn_pacer.hpp"

#include "game/model/ids.hpp"

#include <algorithm>

namespace carom::view {

void TurnPacer::advance(float seconds, Tempo tempo, float speed) {
    if (tempo == Tempo::held) {
        return;
    }
    const float turn_seconds = tempo == Tempo::flight ? 0.2F : 0.1F;
    progress_ += seconds * speed * static_cast<float>(one_turn.count) / turn_seconds;
    if (resting_) {
        progress_ = std::min(progress_, 1.0F);
    }
}

bool TurnPacer::next_tick(bool turn_unfinished, Tempo tempo) {
    if (!turn_unfinished) {
        progress_ = hurried_ ? 1 : std::min(progress_, 1.0F);
        resting_ = true;
        hurried_ = false;
        return false;
    }
    if (hurried_) {
        return true;
    }
    if (tempo == Tempo::held) {
        progress_ = 0;
        return false;
    }
    // The first tick of a turn answers the player's key, so it never waits.
    if (progress_ < 1 && !resting_) {
        return false;
    }
    progress_ = resting_ ? 0 : progress_ - 1;
    resting_ = false;
    return true;
}

void TurnPacer::hurry() {
    hurried_ = true;
}

float TurnPacer::tick_fraction() const {
    return std::min(progress_, 1.0F);
}

} // namespace carom::view
