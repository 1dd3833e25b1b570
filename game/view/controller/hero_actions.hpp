// Gives a session the inputs that the player has confirmed, now or as soon as the hero is ready.
//
// What was aimed at a body goes to that body, wherever it has moved since the player saw it. If it is gone or
// out of reach, the action is refused and costs nothing. Only accepted inputs reach the session.
#pragma once

#include "game/view/controller/aim.hpp"
#include "game/view/controller/forecast_cache.hpp"
#include "game/view/session_view.hpp"

namespace carom::view {

class HeroActions {
public:
    // Both must outlive it.
    HeroActions(Shell& shell, SessionView& shown) : shell_(&shell), view_(&shown) {}

    // These two return whether it was accepted. A refusal is sounded, and kept to be shown.
    bool submit(const Input& input);
    bool commit(const AimedIntent& aimed);
    void refuse(std::string reason);
    // Commits it when the hero is next ready, in place of any other that was waiting.
    void queue(const AimedIntent& aimed) { queued_ = aimed; }
    // Returns whether one was waiting.
    bool cancel_queued();
    // After the present wait, waits on until something happens.
    void begin_rest();
    // The player has pressed something, which ends a rest and outdates the last refusal.
    void interrupt();
    void forget_refusal() { refusal_.clear(); }
    // Once a frame, after its ticks.
    void advance();

    // Null unless the hero is ready.
    [[nodiscard]] const Forecast* forecast(const Intent& intent, const std::optional<Adjustment>& tried = {});
    [[nodiscard]] const Forecast* baseline();
    [[nodiscard]] const std::vector<TileSafety>* safety();
    [[nodiscard]] bool would_hurt(const Intent& intent);

    [[nodiscard]] const std::optional<AimedIntent>& queued() const { return queued_; }
    [[nodiscard]] const std::optional<AimedIntent>& last() const { return last_; }
    [[nodiscard]] bool resting() const { return rest_left_ > 0; }
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

private:
    void rest();

    Shell* shell_;
    SessionView* view_;
    ForecastCache forecasts_;
    std::string refusal_;
    std::optional<AimedIntent> queued_;
    std::optional<AimedIntent> last_;
    int rest_left_ = 0;
    EventSerial rest_began_ = 0;
};

} // namespace carom::view
