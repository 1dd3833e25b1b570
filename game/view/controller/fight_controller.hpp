// Turns presses into play: they move the `Aim`, and what is confirmed goes to `HeroActions`.
//
// Confirming does what `scene` last showed, and nothing else. A press during a turn's animation finishes that
// turn and then acts. In real time an action waits until the hero is ready.
#pragma once

#include "game/model/machine.hpp"
#include "game/view/controller/fight_clock.hpp"
#include "game/view/controller/hero_actions.hpp"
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
    void turn(int step);
    // Does what is in hand or held, and otherwise waits.
    void go_ahead();
    // For a finger: waits, or puts down whatever else is aimed, so that the forecast of waiting is seen
    // first.
    void wait_once_seen();
    // In the set-up.
    void lay_out_last_machine();
    // Plans the turn that the planning bot would play, and counts that in the run's record.
    void hint();
    // Refusals are shown, and the result is whether it was accepted.
    bool submit(const Input& input) { return actions_.submit(input); }
    void advance(float seconds);

    // The arena with the forecast of what is aimed. With empty hands that is of `hovered`, or of a step
    // toward the cursor, or else of waiting.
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
    // Whether an adjustment is planned, and can still be turned or taken back.
    [[nodiscard]] bool has_plan() const { return !world().resource<Adjustments>().planned.empty(); }
    // Whether there is a plan, a proposal or a summons for `turn` to turn.
    [[nodiscard]] bool can_turn() const;
    [[nodiscard]] bool busy() const { return clock_.running() || actions_.resting(); }
    // For how long there has been no tick and, while the fight lasts, no press.
    [[nodiscard]] float quiet_seconds() const { return quiet_seconds_; }
    // Why the last thing tried was refused, until the next is.
    [[nodiscard]] const std::string& refusal() const { return actions_.refusal(); }

private:
    // A button or a finger that is down on a tile.
    struct Touch {
        Tile tile;
        Vec2 began_at;
        std::optional<Intent> shown; // for this tile, before the press
        bool by_finger = false;
        bool on_the_held_action = false; // the pointer has not left the tile on which that was aimed
        bool dragged = false;
    };

    void handle_mouse(const Press& press);
    void point(Vec2 pixel);
    void press_on(const Press& press, Tile tile);
    void release(Vec2 pixel);
    void scroll(const Press& press);
    void steer(const Press& press);
    bool change_aim(UiCommand command);
    bool change_view(UiCommand command);
    bool give_action(UiCommand command);
    void throw_or_zap();
    void confirm();
    void propose();
    void plan(const Proposal& proposal);
    bool replan(const Adjustment& adjustment);
    bool replace_last_plan(const Adjustment& adjustment);
    [[nodiscard]] bool can_turn_plan() const;
    void turn_or_take_pane();
    bool take_back_plan();
    void show_machine(Scene& scene, const Aim& shown);
    void repeat();
    void act(const AimedIntent& aimed);
    void commit(const AimedIntent& aimed);
    [[nodiscard]] std::optional<Tile> pointed_tile() const;

    Shell* shell_;
    SessionView view_;
    FightClock clock_;
    Aim aim_;
    HeroActions actions_;
    std::uint64_t scene_number_;
    // Where the mouse is, for as long as it leads the aim. Aiming or acting by key or pad takes the lead.
    std::optional<Vec2> pointer_;
    std::optional<Touch> touch_;
    std::optional<Tile> tapped_on_;  // by a finger, since the aim last changed by other means
    std::optional<Tile> parked_on_;  // where the last press ended, until the pointer leaves that tile
    std::vector<Proposal> settings_; // of the latest adjustment, from the one that it has
    float quiet_seconds_ = 0;
};

} // namespace carom::view
