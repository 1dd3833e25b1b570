#include "engine/core/spelling.hpp"
#include "game/levels/progress.hpp"
#include "game/model/machine.hpp"
#include "game/view/hud/goal_panel.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/hud/panel_sections.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/post_mortem.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>

#include <ranges>

namespace carom::view {
namespace {

// More than this are shown as a number.
constexpr int most_orbs_drawn = 12;

void draw_vitals(Ui& ui, Rect& room, const ecs::World& world, Entity body, Fixed loss, Tone tone) {
    const auto* health = world.find<Health>(body);
    if (health == nullptr) {
        return;
    }
    Rect row = cut_top(room, 32, 2);
    const CreatureDef& kind = content_of(world)[world.get<Creature>(body).kind];
    ui.sprite(kind.sprite, cut_left(row, 32, 6));
    meter(ui, cut_bottom(row, 12), share_of(health->hull, health->max_hull), share_of(loss, health->max_hull),
          ui.colour(tone));
    std::string text = fmt::format("{} / {}", figure(health->hull), figure(health->max_hull));
    if (const auto* shield = world.find<Shield>(body); shield != nullptr && shield->charge > Fixed()) {
        text += " + " + figure(shield->charge);
    }
    const Type figures{15, loss > Fixed() ? Tone::threat : Tone::plain, true, Align::right};
    ui.text(cut_right(row, std::min(ui.width(text, figures), row.width * 0.6F), 4), text, figures);
    // The portrait says who it is, where the figures leave no room for the name.
    if (ui.width(titled(kind.name), {.size = least_text_size}) <= row.width) {
        ui.text(row, titled(kind.name), {.size = 14, .tone = Tone::dim});
    }
}

void draw_amount(Ui& ui, Rect area, const Card& card, int amount, Tone tone) {
    if (ui.pointing_at(area)) {
        ui.tip(area, card);
    }
    ui.sprite(card.sprite, cut_left(area, 20, 4));
    const Type type{.size = 17, .tone = tone, .bold = true};
    const std::string text = std::to_string(amount);
    ui.text(cut_left(area, std::min(area.width, ui.width(text, type)), 4), text, type);
    if (const Type unit{.size = 12, .tone = Tone::dim}; ui.width(card.title, unit) <= area.width) {
        ui.text(area.moved({0, 1}), lower_case(card.title), unit);
    }
}

void draw_purse(Ui& ui, Rect& room, const ecs::World& world) {
    const auto& purse = world.resource<Purse>();
    Rect row = cut_top(room, 30);
    const float width = row.width * 0.31F;
    draw_amount(
        ui, cut_left(row, width),
        {"icon_soul", "Soul", "", {{"Pays for zaps from an empty wand. Turn a foe's shot to earn some."}}},
        purse[Resource::soul], Tone::ours);
    draw_amount(ui, cut_left(row, width), {"icon_coin", "Coin", "", {{"Spent in shops, between arenas."}}},
                purse[Resource::coin], Tone::gold);
    const int orbs = world.resource<Pack>().orbs;
    if (ui.pointing_at(row)) {
        ui.tip(row, {"icon_orb",
                     "Orbs",
                     fmt::format("{} of {} free", free_orbs(world), orbs),
                     {{"Each spirit takes one. Recalling it frees the orb."}}});
    }
    if (orbs > most_orbs_drawn) {
        draw_amount(ui, row, {"icon_orb", "Orbs", fmt::format("{} of {} free", free_orbs(world), orbs)},
                    free_orbs(world), Tone::ours);
        return;
    }
    const float step = std::min(20.0F, row.width / static_cast<float>(std::max(orbs, 1)));
    for (int orb = orbs - 1; orb >= 0 && row.width >= 1; --orb) {
        ui.sprite(orb < free_orbs(world) ? "icon_orb" : "icon_orb_empty", cut_right(row, step));
    }
}

void draw_level(Ui& ui, Rect& room, const ecs::World& world) {
    const RunContent& content = run_content(world);
    const int level = world.resource<Levels>().level;
    const int floor = experience_for(content.figures, level);
    const int gained = world.resource<Purse>()[Resource::experience] - floor;
    const int needed = experience_for(content.figures, level + 1) - floor;
    Rect row = cut_top(room, 20);
    if (ui.pointing_at(row)) {
        ui.tip(
            row,
            {"icon_experience",
             "Experience",
             fmt::format("{} of {}", gained, needed),
             {{"Every kill gives some, and every level gives a crate, which opens when the room is won."}}});
    }
    ui.text(cut_left(row, 58), fmt::format("Level {}", level), {.size = 13, .tone = Tone::dim});
    ui.sprite("icon_crate", cut_right(row, 18, 4));
    meter(ui, centred(row, row.width, 8), share_of(Fixed(gained), Fixed(needed)), 0, ui.colour(Tone::good));
    const std::vector<RelicId>& relics = world.resource<Run>().relics;
    if (relics.empty()) {
        return;
    }
    row = cut_top(room, 32 / ui.text_scale());
    const float step = std::min(row.height, row.width / static_cast<float>(relics.size()));
    for (const RelicId relic : relics) {
        const Rect cell = cut_left(row, step);
        ui.sprite(content.relics[relic].sprite, cell);
        if (ui.pointing_at(cell)) {
            ui.tip(cell, relic_card(world, relic));
        }
    }
}

void draw_wave(Ui& ui, Rect& room, const ecs::World& world) {
    const std::optional<ComingWave> wave = coming_wave(world);
    if (!wave) {
        if (world.resource<Run>().mode == Mode::run && world.resource<Run>().phase == Phase::fight) {
            section(ui, cut_top(room, heading_height, 2), "LAST WAVE");
            if (!world.resource<Goals>().main.goal && run_content(world).figures.stragglers > 0) {
                cut_top(room,
                        ui.paragraph(
                            room,
                            "The last foe flees, unless it shoots down a lane and has over half its hull.",
                            {.size = 13, .tone = Tone::dim}),
                        2);
            }
        }
        return;
    }
    Rect head = cut_top(room, heading_height, 2);
    const std::string when = "in " + counted(wave->turns, "turn");
    const Type when_type{14, wave->marked.empty() ? Tone::plain : Tone::threat, true, Align::right};
    ui.text(cut_right(head, ui.width(when, when_type), gutter), when, when_type);
    const char* endless = world.resource<Run>().mode == Mode::run ? " (ENDLESS)" : "";
    section(ui, head,
            fmt::format("WAVE {}{}", wave->number, wave->of > 0 ? fmt::format(" OF {}", wave->of) : endless));
    Rect row = cut_top(room, 32 / ui.text_scale(), 2);
    const float step = std::min(row.height + 26,
                                row.width / static_cast<float>(std::max<std::size_t>(wave->foes.size(), 1)));
    for (const auto& [creature, count] : wave->foes) {
        Rect cell = cut_left(row, step);
        if (ui.pointing_at(cell)) {
            ui.tip(cell, kind_card(world, creature));
        }
        ui.text(cut_right(cell, 22), fmt::format("\u00d7{}", count), {.size = 13, .bold = true});
        ui.sprite(content_of(world)[creature].sprite, cell);
    }
}

void draw_log(Ui& ui, Rect room, const Log& log, const std::function<void()>& open) {
    constexpr float size = 14;
    section(ui, cut_top(room, heading_height, 2), "LOG");
    for (const auto& entry : std::views::reverse(log.entries())) {
        const bool latest = entry.turn + 1 >= log.entries().back().turn;
        const std::array lines{Line{entry.text(), latest ? entry.tone : Tone::dim}};
        const float height = ui.height(lines, room.width - 9, size);
        if (height > room.height) {
            return;
        }
        Rect row = cut_top(room, height, 4);
        if (open && ui.add({.area = row, .name = "Log entry", .activate = open, .focusable = false})) {
            ui.fill(row.inset(-2), stone::raised);
            ui.tip(row, entry.card());
        }
        ui.fill(cut_left(row, 3, 6), ui.colour(entry.tone).faded(latest ? 0.9F : 0.35F));
        ui.paragraphs(row, lines, size);
    }
}

// What is under the cursor, with as many of its facts as there is room for.
bool draw_pointed_at(Ui& ui, const Rect& room, const ecs::World& world, const PanelFacts& facts) {
    const std::vector<Card> cards = examine(world, *facts.cursor);
    std::vector<Line> foretold = facts.forecast != nullptr
                                     ? foretold_at(world, facts.forecast->events, *facts.cursor)
                                     : std::vector<Line>{};
    // The arithmetic is left to Examine.
    std::erase_if(foretold, [](const Line& line) { return !line.bold; });
    if (cards.empty() && foretold.empty()) {
        return false;
    }
    Card card = cards.empty() ? Card{.title = "On this tile"} : cards.front();
    card.lines.insert(card.lines.begin() + (card.lines.empty() ? 0 : 1), foretold.begin(), foretold.end());
    for (std::size_t index = 1; index < cards.size(); ++index) {
        card.add_heading(cards[index].title);
        card.lines.insert(card.lines.end(), cards[index].lines.begin(), cards[index].lines.end());
    }
    const Rect area = padded(room, -6);
    while (card.lines.size() > 1 && card_height(ui, card, area.width) > area.height) {
        card.lines.pop_back();
        card.lines.back() = {"Examine it for more.", Tone::dim};
    }
    if (card_height(ui, card, area.width) > area.height) {
        card.lines.clear();
    }
    const Rect box{area.x, area.y, area.width, std::min(area.height, card_height(ui, card, area.width))};
    backplate(ui, box, false);
    draw_card(ui, box, card);
    return true;
}

// What a phone has room for: in two columns if the area is wide, and otherwise in one.
void draw_phone_panel(Ui& ui, const Rect& area, const SessionView& shown, const PanelFacts& facts) {
    const ecs::World& world = shown.world();
    ui.fill(area, stone::panel);
    Rect first = area.inset(6);
    const bool wide = ui.upright();
    Rect second = wide ? cut_right(first, first.width / 2, 12) : Rect{};
    Rect& rest = wide ? second : first;
    ui.text(cut_top(first, 20), facts.title, {.size = 16, .tone = Tone::gold, .bold = true});
    const Forecast nothing;
    const Forecast& forecast = facts.forecast != nullptr ? *facts.forecast : nothing;
    draw_vitals(ui, first, world, world.resource<Party>().hero, forecast.hero_damage, Tone::ours);
    draw_vitals(ui, first, world, world.resource<Party>().lantern, forecast.lantern_damage, Tone::gold);
    if (world.resource<Run>().mode == Mode::sandbox) {
        ui.text(cut_top(first, 18), facts.subtitle, {.size = 13, .tone = Tone::dim});
    } else {
        draw_purse(ui, first, world);
        const std::vector<Line> goals =
            goals_in_brief(ui, world, {first.width, wide ? first.height : first.height - 170});
        offer_the_task(ui, cut_top(first, ui.paragraphs(first, goals, least_text_size), 4), world);
    }
    draw_wave(ui, rest, world);
    if (facts.foresees && world.resource<Run>().phase == Phase::fight) {
        draw_outlook(ui, rest, shown.content(), facts);
    }
}

} // namespace

void draw_vitals_bar(Ui& ui, const Rect& area, const ecs::World& world) {
    ui.fill(area, stone::panel);
    ui.fill({area.x, area.y, area.width, 1}, stone::edge);
    const Grid halves{centred(padded(area, 56), 640, 32), 2, 1, 32};
    Rect hero = halves[0];
    Rect lantern = halves[1];
    draw_vitals(ui, hero, world, world.resource<Party>().hero, {}, Tone::ours);
    draw_vitals(ui, lantern, world, world.resource<Party>().lantern, {}, Tone::gold);
}

PanelFacts run_heading(const ecs::World& world) {
    const auto& run = world.resource<Run>();
    const std::string turn = fmt::format("turn {}", turn_reached(world));
    if (run.mode == Mode::sandbox) {
        return {"Sandbox", titled(turn)};
    }
    if (run.mode == Mode::siege) {
        return {"Siege", fmt::format("Score {} \u00b7 {}", score(world), turn)};
    }
    const RunContent& content = run_content(world);
    // A shop stands on the way to its route's arena.
    const int arena = run.arena + (run.phase == Phase::shop ? 1 : 0);
    return {titled(content.arenas[run.route.arena].name),
            fmt::format("{} \u00b7 arena {} of {} \u00b7 {}", titled(content.acts[run.route.act].name), arena,
                        arenas_in_run(content), turn)};
}

void draw_side_panel(Ui& ui, const Rect& area, const SessionView& shown, const PanelFacts& facts) {
    if (area.width <= 0) {
        return;
    }
    if (ui.phone()) {
        draw_phone_panel(ui, area, shown, facts);
        return;
    }
    const ecs::World& world = shown.world();
    ui.fill(area, stone::panel);
    ui.fill({area.x, area.y, 1, area.height}, stone::edge);
    Rect room = padded(area.inset(8), 5);
    constexpr float under_the_menu_bar = 16;
    cut_top(room, shown.debugging() ? under_the_menu_bar : 0);
    ui.text(cut_top(room, 26), facts.title, {.size = 21, .tone = Tone::gold, .bold = true});
    ui.text(cut_top(room, 18, 4), facts.subtitle, {.size = 13, .tone = Tone::dim});
    const Forecast nothing;
    const Forecast& forecast = facts.forecast != nullptr ? *facts.forecast : nothing;
    draw_vitals(ui, room, world, world.resource<Party>().hero, forecast.hero_damage, Tone::ours);
    draw_vitals(ui, room, world, world.resource<Party>().lantern, forecast.lantern_damage, Tone::gold);
    draw_purse(ui, room, world);
    // The debugger's docks leave only the height that the forecast needs.
    const bool cramped = shown.debug_area().has_value();
    if (world.resource<Run>().mode != Mode::sandbox && !cramped) {
        draw_level(ui, room, world);
    }
    // Large text leaves no height to spare.
    const float breath = room.height > 420 ? 8 : 0;
    cut_top(room, breath);

    if (cramped) {
        cut_top(room, ui.paragraphs(room, goals_in_brief(ui, world, {room.width, 36}), 13), 4);
    } else {
        draw_goals(ui, room, world);
    }
    draw_wave(ui, room, world);
    cut_top(room, breath);
    if (facts.foresees && world.resource<Run>().phase == Phase::fight) {
        draw_outlook(ui, room, shown.content(), facts);
    }
    const bool builds = facts.foresees && world.resource<HeroGear>().adjustments > 0;
    if (builds && facts.open_log && room.height >= 20) {
        key_hints(ui, cut_bottom(room, 20, 2),
                  std::array{KeyHint{facts.log_key, "Open the log", facts.open_log}});
    }
    // The panes stay in sight, since the pointer is on something for most of a turn.
    if (builds) {
        draw_panes(ui, room, world);
    }
    if (facts.cursor && draw_pointed_at(ui, room, world, facts)) {
        return;
    }
    builds ? draw_sockets(ui, room, world) : draw_log(ui, room, shown.log(), facts.open_log);
}

} // namespace carom::view
