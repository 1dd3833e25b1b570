#include "game/view/screens/between_arenas.hpp"

#include "game/levels/choices.hpp"
#include "game/levels/describe_run.hpp"
#include "game/levels/progress.hpp"
#include "game/model/components.hpp"
#include "game/view/narration/before_and_after.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/act_map.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

using Chooser = std::function<void(const Choice&)>;

Card shown(const carom::Card& words) {
    Card card{.sprite = words.sprite, .title = titled(words.title)};
    card.add(words.lines);
    if (!words.flavour.empty()) {
        card.add(words.flavour, Tone::dim);
    }
    return card;
}

// With what it would change, ahead of its flavour.
Card ware_card(const ecs::World& world, int index) {
    const Ware& ware = world.resource<Run>().wares.at(static_cast<std::size_t>(index));
    if (ware.kind == WareKind::spirit) {
        return kind_card(world, ware.spirit);
    }
    Card card = ware.relic ? relic_card(world, ware.relic) : shown(card_of(content_of(world), ware));
    if (ware.item) {
        card = item_card(world, ware.item);
    }
    const std::vector<Line> changes = before_and_after(world, {ChoiceKind::buy, index});
    card.lines.insert(std::ranges::find(card.lines, Tone::dim, &Line::tone), changes.begin(), changes.end());
    return card;
}

std::string means(const ecs::World& world) {
    std::string text = fmt::format("You have {} coin.", world.resource<Purse>()[Resource::coin]);
    if (const auto* lantern = world.find<Health>(world.resource<Party>().lantern)) {
        text +=
            fmt::format(" The lantern has {} of {} hull.", figure(lantern->hull), figure(lantern->max_hull));
    }
    return text;
}

void draw_spoils(Ui& ui, const ecs::World& world, const Chooser& choose) {
    const std::vector<Ware>& wares = world.resource<Run>().wares;
    Rect room = dialog(
        ui,
        {"The spoils", "Take one relic. It lasts for the rest of the run.", {940, 440}, Tone::gold, true});
    const Rect foot = cut_bottom(room, ui.button_height(), 12);
    for (int index = 0; index < std::ssize(wares); ++index) {
        offer(ui, abreast(ui, room, wares.size()) [index],
              { ware_card(world, index), [choose, index] { choose({ChoiceKind::buy, index}); } });
    }
    button_row(ui, foot, {{"Take none", [choose] { choose({ChoiceKind::proceed}); }}});
}

void draw_shop(Ui& ui, const ecs::World& world, const Chooser& choose) {
    const std::vector<Ware>& wares = world.resource<Run>().wares;
    const auto [list, detail, foot] = ListAndCard(
        ui, dialog(ui, {"The shop", means(world), {860, 540}, Tone::gold, true}), ui.phone() ? 0.42F : 0.5F);
    const std::size_t rows = Grid::fitting(list, {1, ui.pressable(40)}, 4).rows;
    const Grid grid{list, std::max<std::size_t>(1, (wares.size() + rows - 1) / rows), rows, 4};
    backplate(ui, detail, false);
    for (int index = 0; index < std::ssize(wares); ++index) {
        const Choice choice{ChoiceKind::buy, index};
        const Ware& ware = wares[index];
        const std::optional<Refusal> refusal = check_choice(world, choice);
        Card card = ware_card(world, index);
        Rect row = grid[index];
        const bool lit = ui.add({.area = row,
                                 .name = card.title,
                                 .activate = [choose, choice] { choose(choice); },
                                 .previews = true});
        backplate(ui, row, lit);
        row = padded(row, gutter);
        ui.sprite(card.sprite, cut_left(row, 32, gutter), ware.sold ? rgb(0x484858) : media::white);
        if (grid.columns == 1 || !ui.upright()) {
            ui.sprite("icon_coin", cut_right(row, 18, 4));
        }
        ui.text(cut_right(row, 34), ware.sold ? "sold" : std::to_string(ware.price),
                {16, refusal ? Tone::dim : Tone::gold, true, Align::right});
        ui.label(row, card.title, {.tone = refusal ? Tone::dim : Tone::plain, .bold = !refusal});
        if (lit) {
            card.subtitle = fmt::format("{} coin", ware.price);
            if (ware.sold) {
                card.add_heading("Bought", Tone::good);
            } else if (refusal) {
                card.add_heading(titled(refusal->reason), Tone::threat);
            }
            draw_card(ui, detail, card);
        }
    }
    button_row(ui, foot, {{"On to the arena", [choose] { choose({ChoiceKind::proceed}); }}});
}

} // namespace

void draw_between_arenas(Ui& ui, const Session& session, const Chooser& choose) {
    const ecs::World& world = session.world();
    const Phase phase = world.resource<Run>().phase;
    if (phase == Phase::fork) {
        draw_act_map(ui, session, means(world), choose);
    } else if (phase == Phase::spoils) {
        draw_spoils(ui, world, choose);
    } else if (phase == Phase::shop) {
        draw_shop(ui, world, choose);
    }
}

} // namespace carom::view
