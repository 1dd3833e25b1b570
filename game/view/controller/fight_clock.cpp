#include "game/view/controller/fight_clock.hpp"

#include "game/model/run.hpp"
#include "game/view/session_view.hpp"
#include "game/view/shell.hpp"

namespace carom::view {

FightClock::FightClock(Shell& shell, SessionView& shown, std::span<const float> ticks_a_second)
    : shell_(&shell), view_(&shown), speeds_(ticks_a_second) {}

bool FightClock::turn_unfinished() const {
    return !view_->simulation().hero_ready() && !view_->held_by_debugger();
}

bool FightClock::running() const {
    if (!real_time() || paused_ || held_ || view_->simulation().setting_up() ||
        view_->world().resource<Run>().over()) {
        return turn_unfinished();
    }
    return !view_->held_by_debugger();
}

void FightClock::advance(float seconds, bool hold) {
    held_ = hold;
    if (!real_time()) {
        pacer_.advance(seconds, shell_->stage.tempo(), static_cast<float>(shell_->settings.turn_speed) / 100);
        run_turn();
    } else if (running()) {
        for (int due = wall_clock_.advance(seconds, speeds_[speed_]); due > 0 && running(); --due) {
            view_->tick();
        }
    }
}

void FightClock::hurry() {
    if (!real_time()) {
        pacer_.hurry();
        run_turn();
        shell_->stage.hurry();
    }
}

void FightClock::run_turn() {
    while (pacer_.next_tick(turn_unfinished(), shell_->stage.tempo())) {
        view_->tick();
    }
}

float FightClock::tick_fraction() const {
    if (!real_time()) {
        return pacer_.tick_fraction();
    }
    return running() ? wall_clock_.tick_fraction() : 1;
}

} // namespace carom::view
