// Decides when ticks run: until the hero is ready in turn play, and by the wall clock in real time.
#pragma once

#include "game/view/controller/real_time.hpp"
#include "game/view/stage/turn_pacer.hpp"

#include <span>

namespace carom::view {

class SessionView;
struct Shell;

class FightClock {
public:
    // Both must outlive it. With no `ticks_a_second` it is turn play; else these are its speeds.
    FightClock(Shell& shell, SessionView& shown, std::span<const float> ticks_a_second);

    // `hold` stops real time as soon as the hero is ready, so that there is a turn to forecast.
    void advance(float seconds, bool hold);
    // Ends the turn that is being shown.
    void hurry();
    void pause() { paused_ = real_time(); }
    void toggle_pause() { paused_ = !paused_; }
    void next_speed() { speed_ = (speed_ + 1) % speeds_.size(); }

    [[nodiscard]] bool real_time() const { return !speeds_.empty(); }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] std::size_t speed() const { return speed_; }
    // Whether ticks are to come without another press.
    [[nodiscard]] bool running() const;
    [[nodiscard]] float tick_fraction() const;

private:
    [[nodiscard]] bool turn_unfinished() const;
    void run_turn();

    Shell* shell_;
    SessionView* view_;
    std::span<const float> speeds_;
    TurnPacer pacer_;
    RealTime wall_clock_;
    std::size_t speed_ = 0;
    bool paused_ = false;
    bool held_ = false;
};

} // namespace carom::view
