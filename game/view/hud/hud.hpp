// The interface round the arena: the action bar beneath it and the panel beside it.
#pragma once

#include "game/view/controller/fight_controller.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom::view {

inline constexpr float slot_gap = 3;
inline constexpr float phone_prompt_height = 52;

struct HudLayout {
    Rect arena;
    Rect bar;     // empty if the debug panels leave too little room for both it and the arena
    Rect panel;   // empty while the debug panels are open
    Rect buttons; // the same

    // The bar and the panel keep their size whatever the text scale, so that the arena keeps its own. `slots`
    // is how many the bar holds, which for a replay is none.
    static HudLayout of(const Ui& ui, const SessionView& shown, std::size_t slots);
};

struct BarOptions {
    std::function<void(UiCommand)> give;
    std::optional<Slot> suggested; // by a lesson
    bool live = true;              // not while a dialog is over it
    bool guided = false;           // a lesson says what to do next
};
// Returns the slot under the pointer.
std::optional<Slot> draw_action_bar(Ui& ui, const Rect& area, const Shell& shell, FightController& fight,
                                    const BarOptions& options);

// Turn, Take back and Fire.
void draw_turn_buttons(Ui& ui, const Rect& area, FightController& fight, bool live);

// Lies over the top wall, so that the arena does not move when it goes.
void draw_set_up_banner(Ui& ui, const Rect& arena, const Shell& shell, FightController& fight);

struct PanelFacts {
    std::string title;
    std::string subtitle;
    const Forecast* forecast = nullptr;
    std::optional<Tile> cursor;
    std::string refusal;
    bool foresees = true;   // a replay has no forecast
    bool flowing = false;   // real time is running, so there is none just now
    bool adjusting = false; // the forecast includes an adjustment
    std::function<void()> open_log;
    std::string log_key;
};
void draw_side_panel(Ui& ui, const Rect& area, const SessionView& shown, const PanelFacts& facts);

// The health of the hero and the lantern, in place of the action bar, for when the panel is covered.
void draw_vitals_bar(Ui& ui, const Rect& area, const ecs::World& world);

// Where a run or a siege stands, for the top of the panel.
[[nodiscard]] PanelFacts run_heading(const ecs::World& world);

} // namespace carom::view
