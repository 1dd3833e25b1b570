// Where the parts of the interface go, on a desktop and on a phone held either way.
#include "game/view/hud/hud.hpp"

#include <algorithm>

namespace carom::view {
namespace {

constexpr float panel_width = 320;
constexpr float bar_height = 96;

// A phone's screen, in which a unit is a point. A room of 11 tiles is then 32 points a tile either way.
constexpr Vec2 upright_phone{390, 740};
constexpr Vec2 sideways_phone{844, 390};
constexpr float column_width = 226;

HudLayout upright(const Ui& ui) {
    HudLayout layout{.arena = ui.screen(), .compact = true};
    layout.panel = cut_top(layout.arena, 168);
    layout.buttons = cut_bottom(layout.arena, finger_size + 16);
    layout.bar = cut_bottom(layout.arena, std::clamp(layout.arena.height - upright_phone.x, 150.0F, 204.0F));
    return layout;
}

HudLayout sideways(const Ui& ui) {
    HudLayout layout{.arena = ui.screen(), .compact = true};
    layout.panel = cut_left(layout.arena, column_width);
    layout.bar = cut_right(layout.arena, column_width);
    layout.buttons = cut_bottom(layout.bar, (2 * finger_size) + 20);
    return layout;
}

} // namespace

HudLayout HudLayout::of(const Ui& ui, const SessionView& shown) {
    const std::optional<Rect> left_by_debugger = shown.debug_area();
    HudLayout layout{.arena = left_by_debugger ? ui.to_units(*left_by_debugger) : ui.screen()};
    // The debugger's docks may leave too little room for the panel or the bar.
    constexpr Vec2 least_with_both{760, 440};
    if (!left_by_debugger || left_by_debugger->width >= least_with_both.x) {
        layout.panel =
            cut_right(layout.arena, (left_by_debugger ? panel_width * 0.8F : panel_width) / ui.text_scale());
    }
    if (!left_by_debugger || left_by_debugger->height >= least_with_both.y) {
        layout.bar = cut_bottom(layout.arena, bar_height / ui.text_scale());
    }
    return layout;
}

HudLayout HudLayout::for_play(Ui& ui, const SessionView& shown, float pixels_a_point) {
    constexpr float least_desktop_height = 540;
    const Vec2 points = ui.to_pixels(ui.screen()).size() * (1 / pixels_a_point);
    if (!shown.debug_area() && (points.x < points.y || points.y < least_desktop_height)) {
        ui.lay_out_for(points.x < points.y ? upright_phone : sideways_phone, 1);
        return points.x < points.y ? upright(ui) : sideways(ui);
    }
    HudLayout layout = of(ui, shown);
    if (layout.panel.width > 0) {
        layout.buttons = cut_bottom(layout.panel, (finger_size + 16) / ui.text_scale());
    }
    return layout;
}

} // namespace carom::view
