#include "game/model/run.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/shell.hpp"

#include <fmt/core.h>

namespace carom::view {
namespace {

constexpr float panel_width = 320;
constexpr float bar_height = 96;
constexpr float slot_gap = 4;

std::string movement_keys(const Shell& shell) {
    if (shell.device == Device::gamepad) {
        return "Pad";
    }
    std::string keys;
    for (const UiCommand command : {UiCommand::north, UiCommand::west, UiCommand::south, UiCommand::east}) {
        keys += shell.key(command).size() == 1 ? shell.key(command) : " " + shell.key(command);
    }
    return keys;
}

std::string prompt_of(const FightController& fight) {
    const Aim& aim = fight.aim();
    if (!aim.slot()) {
        return fight.clock().paused() ? "Paused" : "";
    }
    const Content& content = fight.session_view().content();
    const Slot& slot = *aim.slot();
    if (slot.spirit) {
        return "Summon " + content[slot.spirit].name;
    }
    if (!slot.item) {
        return face_of(fight.world(), slot).name;
    }
    const ItemDef& item = content[slot.item];
    if (aim.action() == Action::recharge) {
        return fmt::format("Recharge {} for {} soul", item.name, item.recharge);
    }
    return (aim.action() == Action::zap ? "Zap " : "Throw ") + item.name;
}

std::vector<KeyHint> hints_of(const Shell& shell, const FightController& fight,
                              const std::function<void(UiCommand)>& give) {
    std::vector<KeyHint> hints;
    const auto add = [&](UiCommand command, const char* does) {
        hints.push_back({shell.key(command), does, [give, command] { give(command); }});
    };
    const Aim& aim = fight.aim();
    const bool gamepad = shell.device == Device::gamepad;
    if (fight.world().resource<Run>().phase != Phase::fight) {
        return hints;
    }
    if (!aim.slot()) {
        hints.push_back({shell.device == Device::mouse ? "Click" : movement_keys(shell), "Move"});
        if (gamepad) {
            hints.push_back({"Stick, " + shell.key(UiCommand::confirm), "Step"});
            add(UiCommand::next_slot, "Choose an action");
        } else if (shell.device == Device::keyboard) {
            hints.push_back({shell.key(UiCommand::north_west) + shell.key(UiCommand::north_east) +
                                 shell.key(UiCommand::south_west) + shell.key(UiCommand::south_east),
                             "Diagonals"});
        }
        if (fight.clock().real_time()) {
            add(UiCommand::pause, fight.clock().paused() ? "Go on" : "Pause");
            add(UiCommand::speed, "Speed");
        } else {
            add(UiCommand::wait, "Wait");
            add(UiCommand::rest, "Wait longer");
        }
        add(UiCommand::repeat, "Repeat");
        add(UiCommand::next_target, "Look at foes");
        add(UiCommand::log, "Log");
        add(UiCommand::debug, "Debug");
        return hints;
    }
    const bool aimed = !aim.holds(SlotKind::tool) && aim.action() != Action::recharge;
    if (shell.device == Device::mouse && aimed) {
        hints.push_back(
            {"Click", aim.chooses_facing(fight.session_view().content()) ? "Place; drag to face" : "A tile"});
    } else {
        add(UiCommand::confirm, aim.holds(SlotKind::examine) ? "Details" : "Confirm");
    }
    add(UiCommand::back, "Cancel");
    if (aim.chooses_facing(fight.session_view().content())) {
        add(UiCommand::turn, "Turn");
    } else if (aim.holds(SlotKind::wand) && gamepad) {
        add(UiCommand::turn, "Zap, throw or recharge");
    } else if (aim.holds(SlotKind::wand)) {
        add(UiCommand::recharge, aim.action() == Action::recharge ? "Zap instead" : "Recharge");
        add(UiCommand::throw_wand, aim.action() == Action::throw_ ? "Zap instead" : "Throw it");
    }
    if (aimed) {
        add(UiCommand::next_target, "Next target");
        hints.push_back({shell.device == Device::mouse ? "" : movement_keys(shell), "Aim"});
    }
    return hints;
}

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
    const Tone tone = slot.spirit ? Tone::ours : Tone::plain;
    const Type count{12, face.usable ? tone : Tone::threat, true, Align::right};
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
