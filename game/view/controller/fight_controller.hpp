// The player's hands on one session: presses aim, and what is confirmed becomes an input.
//
// A press during a turn's animation finishes that turn and then acts. In real time an intent waits until the
// hero is ready. Only accepted inputs reach the session, so nothing that is cancelled can reach a replay.
#pragma once

#include "game/view/controller/aim.hpp"
#include "game/view/controller/fight_clock.hpp"
#include "game/view/controller/forecast_cache.hpp"
#include "game/view/session_view.hpp"
#include "game/view/ui/layout.hpp"

namespace carom::view {

struct FightOptions {
    std::span<const float> ticks_a_second; // none for turn play
    bool narrated = true;
};

class FightController {
public:
    // `shell` must outlive it.
    FightController(Shell& shell, Session session, const FightOptions& options);
    FightController(const FightController&) = delete;
    FightController& operator=(const FightController&) = delete;
    ~FightController() = default;

    // Each returns whether the press or command meant anything here.
    bool handle(const Press& press);
    bool give(UiCommand command);
    void take(const Slot& slot);
    // Refusals are shown, and the result is whether it was accepted.
    bool submit(const Input& input);
    void advance(float seconds);

    // The arena with the forecast of what is aimed, or of `hovered`, or else of waiting.
    [[nodiscard]] Scene scene(const Rect& viewport, const std::optional<Slot>& hovered);

    [[nodiscard]] SessionView& session_view() { return view_; }
    [[nodiscard]] const SessionView& session_view() const { return view_; }
    [[nodiscard]] const Simulation& simulation() const { return view_.simulation(); }
    [[nodiscard]] const ecs::World& world() const { return view_.world(); }
    [[nodiscard]] FightClock& clock() { return clock_; }
    [[nodiscard]] const FightClock& clock() const { return clock_; }
    [[nodiscard]] Aim& aim() { return aim_; }
    [[nodiscard]] const Aim& aim() const { return aim_; }
    [[nodiscard]] std::vector<Slot> slots() const { return slots_of(world(), clock_.real_time()); }
    [[nodiscard]] bool busy() const { return clock_.running() || rest_left_ > 0; }
    // For how long there has been neither a press nor a tick.
    [[nodiscard]] float quiet_seconds() const { return quiet_seconds_; }
    // Why the last thing tried was refused, until the next is.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

private:
    bool handle_mouse(const Press& press);
    void point(Vec2 pixel);
    void steer(const Press& press);
    void confirm();
    void act(const Intent& intent);
    void commit(const Intent& intent);
    void repeat();
    void rest();
    void cycle_slot(int step);
    void use_wand_to(Action action);
    void refuse(std::string reason);
    [[nodiscard]] bool holds_time() const;
    [[nodiscard]] bool would_hurt(const Intent& intent);

    Shell* shell_;
    SessionView view_;
    FightClock clock_;
    Aim aim_;
    ForecastCache forecast_cache_;
    std::uint64_t scene_number_;
    std::string refusal_;
    std::optional<Intent> queued_;
    std::optional<Intent> last_;
    Entity last_target_;
    bool dragging_ = false; // the button is down on a summons, and the mouse chooses its facing
    int rest_left_ = 0;
    EventSerial rest_began_ = 0;
    float quiet_seconds_ = 0;
};

} // namespace carom::view
