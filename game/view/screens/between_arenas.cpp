#include "game/view/screens/between_arenas.hpp"

#include "game/levels/choices.hpp"
#include "game/levels/describe_run.hpp"
#include "game/levels/layout.hpp"
#include "game/levels/progress.hpp"
#include "game/model/components.hpp"
#include "game/view/narration/before_and_after.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/stage/camera.hpp"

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
    Card card = as_lawful(world, shown(card_of(content_of(world), ware)));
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

void draw_plan(Ui& ui, const Rect& area, const FloorPlan& plan) {
    const Vec2 tiles = platform::vec2(plan.map.width, plan.map.height);
    const float side = std::floor(std::min(area.width / tiles.x, area.height / tiles.y));
    const Rect map = centred(area, tiles.x * side, tiles.y * side);
    const auto cell = [&](Tile tile) {
        return Rect::at(map.corner() + (platform::vec2(tile.x, tile.y) * side), {side, side});
    };
    TileBox{{0, 0}, {plan.map.width - 1, plan.map.height - 1}}.each([&](Tile tile) {
        const Terrain terrain = plan.map.at(tile);
        const Colour ground = terrain == Terrain::chasm ? media::black : rgb(0x191724);
        ui.fill(cell(tile), terrain == Terrain::wall ? rgb(0x5c5674) : ground);
        if (is_mirror(terrain)) {
            const Vec2 half = Vec2{0.45F, terrain == Terrain::mirror_slash ? -0.45F : 0.45F} * side;
            ui.line(cell(tile).centre() - half, cell(tile).centre() + half, 1.5F, media::white);
        }
    });
    for (const ArenaDef::FixedTrap& trap : plan.traps) {
        ui.fill(cell(trap.tile).inset(side * 0.3F), ui.colour(Tone::dim));
    }
    for (const Tile gate : plan.gates) {
        ui.diamond(cell(gate).centre(), side * 0.55F, ui.colour(Tone::threat));
    }
    ui.fill(cell(plan.lantern), ui.colour(Tone::gold));
    ui.fill(cell(plan.hero).inset(1), ui.colour(Tone::ours));
}

void draw_route(Ui& ui, const Rect& area, const ecs::World& world, const Route& route) {
    const Content& content = content_of(world);
    const auto& run = world.resource<Run>();
    std::vector<CreatureId> foes = route.foes;
    if (route.boss) {
        foes.insert(foes.begin(), route.boss);
    }
    Rect room = area.inset(10);
    Rect row = cut_top(room, 34);
    const auto count = static_cast<float>(std::max<std::size_t>(foes.size(), 1));
    const float step = std::min(40.0F, row.width / count);
    row = centred(row, step * count, row.height);
    std::vector<std::string> names;
    for (const CreatureId foe : foes) {
        const Rect cell = cut_left(row, step);
        ui.sprite(content[foe].sprite, cell);
        names.push_back(content[foe].name);
        if (ui.pointing_at(cell)) {
            ui.tip(cell, kind_card(world, foe));
        }
    }
    ui.paragraph(cut_top(room, 36, 2), titled(fmt::format("{}", fmt::join(names, ", "))),
                 {.size = 13, .tone = Tone::dim, .align = Align::centre});
    draw_plan(ui, room, floor_plan(*content.run, route, run.seed, run.arena + 1));
}

void draw_fork(Ui& ui, const ecs::World& world, const Chooser& choose) {
    const auto& run = world.resource<Run>();
    const float width = std::max(520.0F, (static_cast<float>(run.fork.size()) * 310) + 40);
    const std::string title =
        fmt::format("Arena {} of {}: {}", run.arena + 1, arenas_in_run(run_content(world)),
                    run.fork.size() > 1 ? "choose your route" : "one way on");
    std::vector<Line> news;
    if (!run.fork.empty() && run.fork.front().opens_act) {
        const ActId act = run.fork.front().act;
        news.push_back({fmt::format("{} begins. {}", titled(run_content(world).acts[act].name),
                                    fmt::join(describe(content_of(world), act), " ")),
                        Tone::ours, true});
    }
    constexpr float news_size = 16;
    const float news_height = ui.height(news, std::min(width, ui.screen().width - 20) - 40, news_size);
    Rect room = dialog(ui, {title, means(world), {width, 550 + news_height}});
    if (!news.empty()) {
        ui.paragraphs(cut_top(room, news_height, gutter), news, news_size, Align::centre);
    }
    const Grid grid{room, run.fork.size()};
    for (int index = 0; index < std::ssize(run.fork); ++index) {
        Card card = shown(card_of(content_of(world), run.fork[index]));
        card.subtitle = titled(run_content(world).acts[run.fork[index].act].name);
        Rect area = grid[index];
        backplate(ui, area,
                  ui.add({area, card.title, [choose, index] { choose({ChoiceKind::take_route, index}); }}));
        draw_route(ui, cut_bottom(area, area.height * 0.58F, -10), world, run.fork[index]);
        draw_card(ui, area, card);
    }
}

void draw_spoils(Ui& ui, const ecs::World& world, const Chooser& choose) {
    const std::vector<Ware>& wares = world.resource<Run>().wares;
    Rect room = dialog(ui, {"The spoils", "Take one relic. It lasts for the rest of the run.", {940, 440}});
    const Rect foot = cut_bottom(room, button_height, 12);
    for (int index = 0; index < std::ssize(wares); ++index) {
        offer(ui, Grid{room, wares.size()}[index],
              {ware_card(world, index), [choose, index] { choose({ChoiceKind::buy, index}); }});
    }
    button_row(ui, foot, {{"Take none", [choose] { choose({ChoiceKind::proceed}); }}});
}

void draw_shop(Ui& ui, const ecs::World& world, const Chooser& choose) {
    const std::vector<Ware>& wares = world.resource<Run>().wares;
    Rect room = dialog(ui, {"The shop", means(world), {860, 540}});
    const Rect foot = cut_bottom(room, button_height, 12);
    const Rect detail = cut_right(room, room.width * 0.5F, 12);
    const Grid grid{room, 1, std::max<std::size_t>(wares.size(), 8), 4};
    backplate(ui, detail, false);
    for (int index = 0; index < std::ssize(wares); ++index) {
        const Choice choice{ChoiceKind::buy, index};
        const Ware& ware = wares[index];
        const std::optional<Refusal> refusal = check_choice(world, choice);
        Card card = ware_card(world, index);
        Rect row = grid[index];
        const bool lit = ui.add({row, card.title, [choose, choice] { choose(choice); }});
        backplate(ui, row, lit);
        row = padded(row, gutter);
        ui.sprite(card.sprite, cut_left(row, 32, gutter), ware.sold ? rgb(0x484858) : media::white);
        ui.sprite("icon_coin", cut_right(row, 18, 4));
        ui.text(cut_right(row, 44), ware.sold ? "sold" : std::to_string(ware.price),
                {16, refusal ? Tone::dim : Tone::gold, true, Align::right});
        ui.text(row, card.title, {.tone = refusal ? Tone::dim : Tone::plain, .bold = !refusal});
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

void draw_between_arenas(Ui& ui, const ecs::World& world, const Chooser& choose) {
    const Phase phase = world.resource<Run>().phase;
    if (phase == Phase::fork) {
        draw_fork(ui, world, choose);
    } else if (phase == Phase::spoils) {
        draw_spoils(ui, world, choose);
    } else if (phase == Phase::shop) {
        draw_shop(ui, world, choose);
    }
}

} // namespace carom::view
