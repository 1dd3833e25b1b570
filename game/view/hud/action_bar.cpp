#include "game/sim/last_machine.hpp"
#include "game/view/debug_layer.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/hud/prompts.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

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

// The tools keep to the right.
std::vector<Rect> cells_in_a_row(Rect room, std::span<const Slot> slots) {
    const float width =
        std::min(room.height - 5, ((room.width - gutter) / static_cast<float>(slots.size())) - slot_gap);
    const auto is_tool = [](const Slot& slot) { return slot.kind >= SlotKind::recall; };
    Rect tools = cut_right(
        room, (static_cast<float>(std::ranges::count_if(slots, is_tool)) * (width + slot_gap)) - slot_gap);
    std::vector<Rect> cells;
    std::ranges::transform(slots, std::back_inserter(cells), [&](const Slot& slot) {
        return cut_left(is_tool(slot) ? tools : room, width, slot_gap);
    });
    return cells;
}

// They are smaller than a finger only if there are too many for that. The tools keep to the end, so that one
// which comes or goes does not move Wait or the menu.
std::vector<Rect> cells_in_rows(const Rect& room, std::span<const Slot> slots) {
    Grid grid = Grid::fitting(room, {finger_size, finger_size}, slot_gap);
    grid.columns = std::max(grid.columns, (slots.size() + grid.rows - 1) / grid.rows);
    std::vector<Rect> cells(slots.size());
    for (std::size_t index = 0; index < slots.size(); ++index) {
        cells[index] = grid[index + (slots[index].kind >= SlotKind::recall ? grid.size() - slots.size() : 0)];
    }
    return cells;
}

// What is in hand is explained, if there is room, since a finger cannot rest on it for its card.
void draw_phone_prompt(Ui& ui, const Rect& area, const Shell& shell, const FightController& fight,
                       bool guided) {
    std::vector<Line> lines{
        {guided && !fight.aim().slot() ? prompt_of(fight) : phone_prompt(shell, fight), Tone::ours, true}};
    if (const std::optional<Slot>& slot = fight.aim().slot(); slot && (slot->item || slot->spirit)) {
        lines.push_back({card_of(fight.world(), *slot).lines.at(0).text});
        lines.resize(ui.height(lines, area.width, least_text_size) > area.height ? 1 : 2);
    }
    ui.paragraphs(area, lines, 14);
}

// In place of a key. A slot with a count has no room for one.
std::string caption_of(const ecs::World& world, const Slot& slot) {
    const SlotFace face = face_of(world, slot);
    const std::string word =
        slot.kind == SlotKind::examine ? "Look" : face.name.substr(0, face.name.find(' '));
    return face.count.empty() ? word : "";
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
    if (!face.rune.empty()) {
        ui.sprite(face.rune, Rect::at(room.corner(), room.size() * 0.45F));
    }
    ui.fill(foot, stone::night.faded(0.7F));
    foot = padded(foot, 2);
    const Type count{12, face.usable ? face.tone : Tone::threat, true, Align::right};
    if (!face.count.empty()) {
        ui.text(cut_right(foot, std::min(ui.width(face.count, count), foot.width * (key.empty() ? 1 : 0.7F))),
                face.count, count);
    }
    const Type label{12, Tone::gold, true, face.count.empty() ? Align::centre : Align::left};
    if (ui.width(key, label) * (ui.phone() ? 1 : 0.8F) < foot.width) {
        ui.text(foot, key, label);
    }
}

} // namespace

void draw_set_up_banner(Ui& ui, const Rect& arena, const Shell& shell, FightController& fight) {
    Rect strip = arena.inset(3);
    const Rect banner = centred(cut_top(strip, finger_size), 800, finger_size);
    // On a phone the prompt says as much, and a banner would hide the forecast on the top row.
    if (!ui.phone()) {
        ui.slab(banner, stone::panel.faded(0.94F), ui.colour(Tone::gold));
    }

    if (shell.debug != nullptr && ui.pointing_at(banner)) {
        shell.debug->lend_mouse();
    }
    Rect room = banner;
    const bool roomy = banner.width > 600;
    if (!last_machine(fight.simulation()).empty()) {
        button(ui, cut_right(room, roomy ? 230 : 120),
               {.label = "Lay out as before",
                .action = [&fight] { fight.lay_out_last_machine(); },
                .key = roomy ? shell.key(UiCommand::repeat) : "",
                .focusable = false});
    }
    if (ui.phone()) {
        return;
    }
    room = padded(room, 10);
    ui.text(cut_left(room, 66, gutter), "Set-up", {.size = 18, .tone = Tone::gold, .bold = true});
    ui.text(room,
            roomy ? "Time is stopped. Place panes, summon and walk, and then begin." : "Time is stopped.",
            {.size = 15});
}

std::optional<Slot> draw_action_bar(Ui& ui, const Rect& area, const Shell& shell, FightController& fight,
                                    const BarOptions& options) {
    ui.fill(area, stone::panel);
    ui.fill({area.x, area.y, area.width, 1}, stone::edge);
    Rect room = padded(area, ui.phone() ? 4 : gutter);
    const std::string prompt = prompt_of(fight);
    const Type prompt_type{.size = 15, .tone = Tone::ours, .bold = true};
    if (ui.phone()) {
        const std::size_t columns = Grid::fitting(room, {finger_size, finger_size}, slot_gap).columns;
        const std::size_t rows = (fight.slots().size() + columns - 1) / columns;
        const float spare = room.height - (static_cast<float>(rows) * (finger_size + slot_gap)) - 1;
        draw_phone_prompt(ui, cut_top(room, std::max(spare, 34.0F)).moved({0, 2}), shell, fight,
                          options.guided);
    } else {
        Rect help = cut_top(room, 24).moved({0, 1});
        if (!prompt.empty()) {
            ui.text(cut_left(help, std::min(ui.width(prompt, prompt_type), help.width / 2), 14), prompt,
                    prompt_type);
        }
        if (options.live) {
            key_hints(ui, help, hints_of(shell, fight, options.give));
        }
    }
    cut_bottom(room, 3);

    const std::vector<Slot> slots = fight.slots();
    const std::vector<Rect> cells = ui.phone() ? cells_in_rows(room, slots) : cells_in_a_row(room, slots);
    std::optional<Slot> hovered;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const Slot& slot = slots[index];
        const Rect& cell = cells[index];
        const bool calls = slot.command == UiCommand::call_wave;
        const auto press = [&fight, slot, give = options.give, by_finger = ui.phone() || shell.touch] {
            if (slot.command == UiCommand::wait && by_finger) {
                fight.wait_once_seen();
            } else {
                slot.kind == SlotKind::tool ? give(slot.command) : fight.take(slot);
            }
        };
        if (options.live && ui.add({cell, face_of(fight.world(), slot).name, press, {}, false, calls})) {
            hovered = slot;
            // A tip would hide part of the forecast, which is the best account of what waiting does.
            if ((calls || !ui.phone()) && slot != fight.aim().slot() && slot.command != UiCommand::wait) {
                ui.tip(cell.moved({0, -24}), card_of(fight.world(), slot));
            }
        }
        const bool beckons = slot == options.suggested || slot.command == UiCommand::crate;
        backplate(ui, cell, slot == fight.aim().slot(), beckons || hovered == slot);
        draw_slot(ui, cell, fight, slot,
                  ui.phone() || shell.touch ? caption_of(fight.world(), slot) : shell.key(slot.command));
    }
    // A finger that has left a slot is not pointing at it.
    return ui.phone() ? std::nullopt : hovered;
}

} // namespace carom::view
