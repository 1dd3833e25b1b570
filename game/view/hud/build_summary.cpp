#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/hud/panel_sections.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

constexpr float build_row = 22;

Line allowance(const ecs::World& world) {
    const auto& adjustments = world.resource<Adjustments>();
    if (adjustments.setting_up) {
        return {"adjust freely", Tone::good};
    }
    if (const int left = adjustments_left(world); left > 0) {
        return {counted(left, "adjustment") + " left", Tone::good};
    }
    return adjustments.planned.empty() ? Line{"adjustment used", Tone::dim}
                                       : Line{"adjustment planned", Tone::gold};
}

std::string pane_count(const ecs::World& world) {
    std::string text = counted(panes_in_hand(world), "pane") + " in hand";
    const Tick now = world.resource<Clock>().now;
    std::vector<Tick> returns;
    std::ranges::transform(world.resource<Pieces>().owned, std::back_inserter(returns), &Piece::back_at);
    std::erase_if(returns, [now](Tick back) { return back <= now; });
    if (!returns.empty()) {
        const int turns = ((std::ranges::min(returns) - now).count + one_turn.count - 1) / one_turn.count;
        text += fmt::format("; {} smashed, {} in {}", returns.size(), returns.size() == 1 ? "back" : "next",
                            counted(turns, "turn"));
    }
    return text;
}

} // namespace

void draw_panes(Ui& ui, Rect& room, const ecs::World& world) {
    if (room.height < heading_height + build_row) {
        return;
    }
    Rect head = cut_top(room, heading_height);
    const Line left = allowance(world);
    const Type type{13, left.tone, true, Align::right};
    ui.text(cut_right(head, ui.width(left.text, type), gutter), left.text, type);
    section(ui, head, "YOUR BUILD");
    Rect row = cut_top(room, build_row, 2);
    ui.sprite("icon_pane", cut_left(row, build_row, 4));
    ui.text(row, pane_count(world), {.size = 14});
}

void draw_sockets(Ui& ui, Rect room, const ecs::World& world) {
    const Content& content = content_of(world);
    for (const PieceName holder : socket_holders(world)) {
        if (room.height < build_row) {
            return;
        }
        Rect row = cut_top(room, build_row, 2);
        if (ui.pointing_at(row)) {
            ui.tip(row, holder.kind == content.hero ? spark_card(world) : kind_card(world, holder));
        }
        ui.sprite(holder_sprite(content, holder), cut_left(row, build_row, 4));
        const std::string name = titled(holder_label(world, holder));
        const std::string runes = rune_names(world, holder);
        ui.text(cut_left(row, std::min(ui.width(name, {.size = 14}), row.width / 2), gutter), name,
                {.size = 14});
        ui.text(row, runes.empty() ? "empty socket" : runes,
                {.size = 13, .tone = runes.empty() ? Tone::dim : Tone::gold, .align = Align::right});
    }
    // A first run begins without the choice of a kit, so nothing else tells of its rule.
    if (const KitId kit = world.resource<Run>().kit) {
        const KitDef& rules = run_content(world).kits[kit];
        const std::array lines{Line{titled(rules.name) + ". " + rules.flavour, Tone::dim}};
        if (ui.height(lines, room.width, 13) + gutter <= room.height) {
            ui.paragraphs(room.moved({0, gutter}), lines, 13);
        }
    }
}

} // namespace carom::view
