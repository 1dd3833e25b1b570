#include "game/view/debug_layer.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/hud/prompts.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

constexpr float panel_width = 320;
constexpr float bar_height = 96;
constexpr float slot_gap = 4;

// The tools that have no sprite.
void draw_sign(Ui& ui, const Rect& area, UiCommand command, const FightClock& clock) {
    const Vec2 middle = area.centre();
    const Colour ink = ui.colour(Tone::plain);
    if (command == UiCommand::menu) {
        for (const float y : {-7.0F, 0.0F, 7.0F}) {
            ui.fill(Rect::around(middle + Vec2{0, y}, {20, 3}), ink);
        }
    } else if (command == UiCommand::speed) {
        for (std::size_t index = 0; index < RealTime::siege_ticks_a_second.size(); ++index) {
            ui.arrowhead(middle + Vec2{(static_cast<float>(index) - 1) * 10, 0}, 7, 1,
                         index <= clock.speed() ? ui.colour(Tone::gold) : stone::edge);
        }
    } else if (clock.paused()) {
        ui.arrowhead(middle, 11, 1, ui.colour(Tone::gold));
    } else {
        ui.fill(Rect::around(middle - Vec2{5, 0}, {5, 20}), ink);
        ui.fill(Rect::around(middle + Vec2{5, 0}, {5, 20}), ink);
    }
}

void draw_slot(Ui& ui, const Rect& area, const FightController& fight, const Slot& slot,
               const std::string& key) {
    const SlotFace face = face_of(fight.world(), slot);
    Rect room = area.inset(2);
    Rect foot = cut_bottom(room, 14);
    if (face.sprite.empty()) {
        draw_sign(ui, room, slot.command, fight.clock());
    } else {
        ui.sprite(face.sprite, room.inset(-1.5F), face.usable ? media::white : rgb(0x585868));
    }
    ui.fill(foot, stone::night.faded(0.7F));
    foot = padded(foot, 2);
    const Type count{12, face.usable ? face.tone : Tone::threat, true, Align::right};
    if (!face.count.empty()) {
        ui.text(cut_right(foot, std::min(ui.width(face.count, count), foot.width * 0.7F)), face.count, count);
    }
    const Type label{12, Tone::gold, true, face.count.empty() ? Align::centre : Align::left};
    if (ui.width(key, label) * 0.8F < foot.width) {
        ui.text(foot, key, label);
    }
}

} // namespace

HudLayout HudLayout::of(const Ui& ui, const SessionView& shown) {
    const std::optional<Rect> left_by_debugger = shown.debug_area();
    HudLayout layout{.arena = left_by_debugger ? ui.to_units(*left_by_debugger) : ui.screen()};
    if (!left_by_debugger) {
        layout.panel = cut_right(layout.arena, panel_width / ui.text_scale());
    }
    constexpr float least_height_with_bar = 560;
    if (!left_by_debugger || left_by_debugger->height >= least_height_with_bar) {
        layout.bar = cut_bottom(layout.arena, bar_height / ui.text_scale());
    }
    return layout;
}

void draw_set_up_banner(Ui& ui, const Rect& arena, const Shell& shell, const std::function<void()>& begin) {
    Rect strip = arena.inset(3);
    const Rect banner = centred(cut_top(strip, 38), 800, 38);
    ui.slab(banner, stone::panel.faded(0.94F), ui.colour(Tone::gold));
    if (shell.debug != nullptr && ui.pointing_at(banner)) {
        shell.debug->lend_mouse();
    }
    Rect room = padded(banner.inset(4), 6);
    button(ui, cut_right(room, 150, gutter),
           {.label = "Begin",
            .action = begin,
            .key = shell.key(UiCommand::wait),
            .chosen = true,
            .focusable = false});
    ui.text(cut_left(room, 66, gutter), "Set-up", {.size = 18, .tone = Tone::gold, .bold = true});
    ui.text(room, "Time is stopped. Place panes, summon and walk as much as you like.", {.size = 15});
}

std::optional<Slot> draw_action_bar(Ui& ui, const Rect& area, const Shell& shell, FightController& fight,
                                    const BarOptions& options) {
    ui.fill(area, stone::panel);
    ui.fill({area.x, area.y, area.width, 1}, stone::edge);
    Rect room = padded(area, gutter);
    Rect help = cut_top(room, 24).moved({0, 1});
    cut_bottom(room, 3);
    const std::string prompt = prompt_of(fight);
    const Type prompt_type{.size = 15, .tone = Tone::ours, .bold = true};
    if (!prompt.empty()) {
        ui.text(cut_left(help, std::min(ui.width(prompt, prompt_type), help.width / 2), 14), prompt,
                prompt_type);
    }
    if (options.live) {
        key_hints(ui, help, hints_of(shell, fight, options.give));
    }
    const std::vector<Slot> slots = fight.slots();
    const auto count = static_cast<float>(slots.size());
    const float width = std::min(room.height - 5, ((room.width - gutter) / count) - slot_gap);
    const auto is_tool = [](const Slot& slot) { return slot.kind >= SlotKind::recall; };
    Rect tools = cut_right(
        room, (static_cast<float>(std::ranges::count_if(slots, is_tool)) * (width + slot_gap)) - slot_gap);
    std::optional<Slot> hovered;
    for (const Slot& slot : slots) {
        const Rect cell = cut_left(is_tool(slot) ? tools : room, width, slot_gap);
        const auto press = [&fight, slot, give = options.give] {
            slot.kind == SlotKind::tool ? give(slot.command) : fight.take(slot);
        };
        if (options.live && ui.add({cell, face_of(fight.world(), slot).name, press, {}, false})) {
            hovered = slot;
            // A tip would hide part of the forecast, which is the best account of what waiting does.
            if (slot != fight.aim().slot() && slot.command != UiCommand::wait) {
                ui.tip(cell.moved({0, -24}), card_of(fight.world(), slot));
            }
        }
        const bool beckons = slot == options.suggested || slot.command == UiCommand::crate;
        backplate(ui, cell, slot == fight.aim().slot(), beckons || hovered == slot);
        draw_slot(ui, cell, fight, slot, shell.key(slot.command));
    }
    return hovered;
}

} // namespace carom::view
