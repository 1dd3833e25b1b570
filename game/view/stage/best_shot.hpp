// Remembers the tick that held the room's best routed shot, and plays it again slowly.
#pragma once

#include "game/view/stage/delayed_events.hpp"
#include "game/view/stage/event_animator.hpp"
#include "game/view/stage/shot_tally.hpp"

namespace carom::view::detail {

class BestShot {
public:
    // Keeps this tick, and returns true, if it holds a better shot: one whose damage to foes times its
    // multiplier is higher. `trails` are as the tick found them.
    bool consider(const ecs::World& world, std::span<const Event> events, const ShotTrails& trails);
    // "x4 for 72 damage, 3 slain", or nothing if there has been none.
    [[nodiscard]] std::string text() const;

    // It begins once whatever is being shown has ended.
    void show();
    void stop() { phase_ = Phase::idle; }
    // When it begins, it takes over `delayed` and `animations`.
    void advance(float seconds, DelayedEvents& delayed, Animations& animations, Colour colour);
    [[nodiscard]] bool showing() const { return phase_ != Phase::idle; }
    // The world to draw in place of the present one, while it plays.
    [[nodiscard]] const ecs::World* playing_in() const {
        return phase_ == Phase::playing ? &kept_->world : nullptr;
    }

private:
    enum class Phase : std::uint8_t { idle, waiting, playing };

    struct Kept {
        ShotTally tally;
        ecs::World world; // as the tick left it
        std::vector<Event> events;
        ShotTrails trails;
    };

    std::optional<Kept> kept_;
    Phase phase_ = Phase::idle;
    float pause_left_ = 0;
};

} // namespace carom::view::detail
