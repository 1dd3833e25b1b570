// Where the parts of the interface go, on a desktop and on a phone held either way.

#include "game/model/run.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/session_view.hpp"

#include <cmath>

namespace carom::view {
namespace {

constexpr float panel_width = 320;
constexpr float bar_height = 96;

HudLayout upright(const Ui& ui, const SessionView& shown, std::size_t slots) {
    HudLayout layout{.arena = ui.screen()};

    layout.buttons = cut_bottom(layout.arena, finger_size + 12);
    const std::size_t columns =
        Grid::fitting(padded(layout.arena, 4), {finger_size, finger_size}, slot_gap).columns;
    const float rows = std::ceil(static_cast<float>(slots) / static_cast<float>(columns));
    layout.bar = cut_bottom(layout.arena, phone_prompt_height + 3 + (rows * (finger_size + slot_gap)));
    // It has whatever a square arena leaves, within limits. A lesson's words come out of the arena's share.
    const float most = shown.world().resource<Run>().mode == Mode::sandbox ? 140 : 240;
    layout.panel = cut_top(layout.arena, std::clamp(layout.arena.height - layout.arena.width, 130.0F, most));
    return layout;
}

HudLayout sideways(const Ui& ui) {
    HudLayout layout{.arena = ui.screen()};
    // The arena is square, and the bar has at least four slots to a row.
    const float column = std::clamp((ui.screen().width - ui.screen().height) / 2, 200.0F, 280.0F);
    layout.panel = cut_left(layout.arena, column);
    layout.bar = cut_right(layout.arena, column);
    layout.buttons = cut_bottom(layout.bar, finger_size + 12);
    return layout;
}

} // namespace

HudLayout HudLayout::of(const Ui& ui, const SessionView& shown, std::size_t slots) {
    if (ui.phone()) {
        return ui.upright() ? upright(ui, shown, slots) : sideways(ui);
    }
    const std::optional<Rect> left_by_debugger = shown.debug_area();
    HudLayout layout{.arena = left_by_debugger ? ui.to_units(*left_by_debugger) : ui.screen()};
    // The debugger's docks may leave too little room for the panel or the bar.
    constexpr Vec2 least_with_both{760, 440};
    if (!left_by_debugger || left_by_debugger->width >= least_with_both.x) {
        layout.panel =
            cut_right(layout.arena, (left_by_debugger ? panel_width * 0.8F : panel_width) / ui.text_scale());
        layout.buttons = slots > 0 ? cut_bottom(layout.panel, (finger_size + 18) / ui.text_scale()) : Rect();
    }
    if (!left_by_debugger || left_by_debugger->height >= least_with_both.y) {
        layout.bar = cut_bottom(layout.arena, bar_height / ui.text_scale());
    }
    return layout;
}

} // namespace carom::view
