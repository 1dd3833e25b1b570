#include "game/view/screens/act_map.hpp"

#include "game/levels/describe_run.hpp"
#include "game/levels/layout.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/routes.hpp"
#include "game/levels/wave_rolls.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/run_cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/room_sketch.hpp"
#include "game/words/input_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

constexpr std::size_t most_map_columns = 4;
constexpr float column_head = 40;
constexpr float column_gap = 34;

// The place of each route that was taken among those of its fork, the latest last.
std::vector<std::size_t> routes_taken(const Session& session) {
    std::vector<std::string> words;
    words.reserve(session.content().run->figures.routes);
    for (int index = 0; index < session.content().run->figures.routes; ++index) {
        words.push_back(to_words(Choice{ChoiceKind::take_route, index}, session.content()));
    }
    std::vector<std::size_t> taken;
    const std::vector<Chapter>& chapters = session.recording().chapters();
    for (Cursor at; at.chapter < chapters.size(); at = {at.chapter + 1}) {
        for (; at.input < chapters[at.chapter].inputs.size() && at < session.playhead().cursor; ++at.input) {
            const auto found = std::ranges::find(words, chapters[at.chapter].inputs[at.input].input);
            if (found != words.end()) {
                taken.push_back(static_cast<std::size_t>(found - words.begin()));
            }
        }
    }
    return taken;
}

std::string perk_name(Perk perk) {
    return perk == Perk::none ? "Battle" : titled(std::string(reflect::name_of(perk)));
}

// A phone has no room for a whole act. At its start the boss's column matters least, since all paths end
// there.
bool leaves_out_the_boss(const Ui& ui, const std::vector<MapColumn>& columns) {
    return ui.phone() && columns.size() == most_map_columns && !columns.front().taken &&
           columns.front().routes.front().opens_act && columns.back().routes.front().boss;
}

class ActMap {
public:
    ActMap(Ui& ui, const Session& session, std::vector<MapColumn> columns, const Rect& area)
        : ui_(ui), world_(session.world()), content_(session.content()),
          run_(session.world().resource<Run>()), columns_(std::move(columns)) {
        if (leaves_out_the_boss(ui, columns_)) {
            columns_.pop_back();
        }
        // A long act loses its oldest columns first, and then those before its boss.
        while (columns_.size() > most_map_columns - (ui.phone() ? 1 : 0)) {
            columns_.erase(columns_.front().arena <= run_.arena ? columns_.begin() : columns_.end() - 2);
        }
        grid_ = {area, columns_.size(), 1, ui.phone() ? column_gap / 2.5F : column_gap};
    }

    // Returns the route that is lit, and the number of its arena.
    std::pair<Route, int> draw(const std::function<void(const Choice&)>& choose) {
        std::pair lit(run_.fork.front(), run_.arena + 1);
        for (std::size_t column = 1; column < columns_.size(); ++column) {
            draw_links(column);
        }
        for (const bool offered : {true, false}) {
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                const auto& [arena, routes, taken] = columns_[column];
                if ((arena == run_.arena + 1) != offered) {
                    continue;
                }
                draw_head(column);
                for (std::size_t row = 0; row < routes.size(); ++row) {
                    const Choice choice{ChoiceKind::take_route, static_cast<int>(row)};
                    const std::function<void()> take = [choose, choice] { choose(choice); };
                    if (draw_node(column, row, offered && !passed_over(column, row) ? take : nullptr)) {
                        lit = {routes[row], arena};
                    }
                }
            }
        }
        return lit;
    }

private:
    [[nodiscard]] Rect node(std::size_t column, std::size_t row) const {
        Rect area = grid_[column];
        cut_top(area, column_head, 4);
        const std::size_t rows = columns_[column].routes.size();
        return Grid{centred(area, area.width, area.height * static_cast<float>(rows) / 3), 1, rows, 6}[row];
    }

    // Whether it was not taken, or no path from here leads to it.
    [[nodiscard]] bool passed_over(std::size_t column, std::size_t row) const {
        const auto& [arena, routes, taken] = columns_[column];
        if (arena <= run_.arena + 1) {
            return arena <= run_.arena ? taken != row : !run_.route.leads_to(routes[row]);
        }
        for (std::size_t from = 0; from < columns_[column - 1].routes.size(); ++from) {
            if (is_path(column, from, row)) {
                return false;
            }
        }
        return true;
    }

    // From a room of the column before, which may still be taken or has been.
    [[nodiscard]] bool is_path(std::size_t column, std::size_t from, std::size_t to) const {
        const MapColumn& before = columns_[column - 1];
        const Route& start = before.arena == run_.arena ? run_.route : before.routes[from];
        const bool skips = before.arena + 1 < columns_[column].arena;
        return !passed_over(column - 1, from) && (skips || start.leads_to(columns_[column].routes[to]));
    }

    void draw_links(std::size_t column) {
        const int ahead = columns_[column].arena - run_.arena;
        const Colour colour = ui_.colour(ahead > 1 ? Tone::dim : (ahead == 1 ? Tone::ours : Tone::gold));
        for (std::size_t from = 0; from < columns_[column - 1].routes.size(); ++from) {
            for (std::size_t to = 0; to < columns_[column].routes.size(); ++to) {
                if (is_path(column, from, to) && !passed_over(column, to)) {
                    const Rect start = node(column - 1, from);
                    const Rect end = node(column, to);
                    ui_.line({start.right(), start.centre().y}, {end.x, end.centre().y}, 2, colour);
                }
            }
        }
    }

    void draw_head(std::size_t column) {
        Rect area = grid_[column];
        area.height = column_head;
        const int arena = columns_[column].arena;
        if (const CreatureId boss = columns_[column].routes.front().boss) {
            if (ui_.pointing_at(area)) {
                ui_.tip(area, kind_card(world_, boss));
            }
            const Rect portrait = cut_left(area, ui_.phone() ? 32 : column_head, 4);
            ui_.glow(portrait.inset(-14), ui_.colour(Tone::threat).faded(0.4F));
            ui_.sprite(content_[boss].sprite, portrait);
            ui_.label(area, titled(content_[boss].name), {15, Tone::threat, true});
            return;
        }
        const bool next = arena == run_.arena + 1;
        ui_.text(area, fmt::format("{} {}", next ? "Next: arena" : "Arena", arena),
                 {15, next ? Tone::ours : Tone::dim, true, Align::centre});
    }

    bool draw_node(std::size_t column, std::size_t row, std::function<void()> take) {
        const auto& [arena, routes, taken] = columns_[column];
        const Route& route = routes[row];
        const RunContent& tables = *content_.run;
        const Rect area = node(column, row);
        const bool offered = static_cast<bool>(take);
        const bool lit = !passed_over(column, row) &&
                         ui_.add({.area = area,
                                  .name = fmt::format("Arena {}: {}", arena, perk_name(route.perk)),
                                  .activate = std::move(take),
                                  .previews = true});
        backplate(ui_, area, lit, taken == row);
        Rect room = area.inset(ui_.phone() ? 2 : 5);
        Rect head = cut_top(room, 20, 2);
        ui_.sprite(card_of(content_, route).sprite, cut_left(head, 20, 4));
        if (taken == row && !ui_.phone()) {
            ui_.text(cut_right(head, 36), "won", {13, Tone::gold, true, Align::right});
        }
        ui_.text(head, perk_name(route.perk), {15, offered ? Tone::plain : Tone::dim, true});
        if (route.side_goal && room.height >= 32 && !ui_.phone()) {
            ui_.text(cut_bottom(room, 16), "+ " + tables.goals[route.side_goal].name,
                     {.size = 13, .tone = Tone::ours});
        }
        if (room.height >= 16) {
            ui_.text(cut_bottom(room, 16, 2),
                     route.goal ? titled(tables.goals[route.goal].name) : "Beat every wave",
                     {.size = 13, .tone = route.goal ? Tone::gold : Tone::plain});
        }
        sketch_plan(ui_, room, floor_plan(tables, route, run_.seed, arena));
        if (!offered && !lit) {
            ui_.fill(area, stone::panel.faded(passed_over(column, row) ? 0.8F : 0.25F));
        }
        return lit;
    }

    Ui& ui_;
    const ecs::World& world_;
    const Content& content_;
    const Run& run_;
    std::vector<MapColumn> columns_;
    Grid grid_;
};

void draw_route_foes(Ui& ui, Rect row, const ecs::World& world, const Route& route) {
    const Content& content = content_of(world);
    std::vector<CreatureId> foes = route.foes;
    if (route.boss) {
        foes.insert(foes.begin(), route.boss);
    }
    const auto count = static_cast<float>(std::max<std::size_t>(foes.size(), 1));
    const float step = std::min(44.0F, row.width / count);
    row = centred(row, step * count, row.height);
    for (const CreatureId foe : foes) {
        const Rect cell = cut_left(row, step);
        ui.sprite(content[foe].sprite, cell);
        if (ui.pointing_at(cell)) {
            ui.tip(cell, kind_card(world, foe));
        }
    }
}

void draw_route_detail(Ui& ui, Rect area, const ecs::World& world, const Route& route, int arena) {
    const Content& content = content_of(world);
    const Run& run = world.resource<Run>();
    Card card = route_card(content, route);
    card.subtitle += fmt::format(" \u00b7 arena {}", arena);
    std::vector<std::string> names;
    std::ranges::transform(route.foes, std::back_inserter(names),
                           [&](CreatureId foe) { return content[foe].name; });
    backplate(ui, area, false);
    Rect foot = padded(cut_bottom(area, ui.phone() ? 36 : 76), gutter);
    draw_route_foes(ui, cut_top(foot, 34), world, route);
    if (!ui.phone()) {
        ui.paragraph(foot, titled(fmt::format("{}", fmt::join(names, ", "))),
                     {.size = 13, .tone = Tone::dim, .align = Align::centre});
    }
    // Where room is short, the flavour gives way to the rules.
    if (card_height(ui, card, area.width) > area.height) {
        std::erase_if(card.lines, [](const Line& line) { return line.tone == Tone::dim; });
    }
    draw_card(ui, cut_top(area, card_height(ui, card, area.width)), card);
    sketch_plan(ui, area.inset(4), floor_plan(*content.run, route, run.seed, arena));
}

} // namespace

std::vector<MapColumn> map_of_act(const Session& session) {
    const Content& content = session.content();
    const Run& run = session.world().resource<Run>();
    const Posting next = posting_of(*content.run, run.arena + 1);
    const std::vector<std::size_t> taken = routes_taken(session);
    const int first = run.arena + 2 - next.number;
    std::vector<MapColumn> columns;
    for (int arena = first; arena < first + std::ssize(content.run->acts[next.act].battles); ++arena) {
        MapColumn column{arena, arena == run.arena + 1 ? run.fork : roll_routes(content, run.seed, arena)};
        if (const int ago = run.arena - arena; ago >= 0 && ago < std::ssize(taken)) {
            column.taken = taken.rbegin()[ago];
        } else if (ago >= 0 && column.routes.size() == 1) {
            column.taken = 0;
        }
        columns.push_back(std::move(column));
    }
    return columns;
}

void draw_act_map(Ui& ui, const Session& session, const std::string& means,
                  const std::function<void(const Choice&)>& choose) {
    const Content& content = session.content();
    const Run& run = session.world().resource<Run>();
    const std::string title = fmt::format("Arena {} of {}: {}", run.arena + 1, arenas_in_run(*content.run),
                                          run.fork.size() > 1 ? "choose your route" : "one way on");
    Rect room = dialog(ui, {title, means, {1200, 690}, Tone::gold, true});
    // Only the debugger can leave a fork with no routes, or put one after the last arena.
    if (run.fork.empty() || run.arena >= arenas_in_run(*content.run)) {
        return;
    }
    std::vector<MapColumn> columns = map_of_act(session);
    if (const ActId act = run.fork.front().act; run.fork.front().opens_act) {
        std::vector<std::string> facts = describe(content, act);
        if (leaves_out_the_boss(ui, columns)) {
            facts.push_back(fmt::format("The {} waits in arena {}.",
                                        content[columns.back().routes.front().boss].name,
                                        columns.back().arena));
        }
        const std::array news{
            Line{fmt::format("{} begins. {}", titled(content.run->acts[act].name), fmt::join(facts, " ")),
                 Tone::ours, true}};
        const float size = ui.phone() ? 12 : 15;
        ui.paragraphs(cut_top(room, ui.height(news, room.width, size), 4), news, size, Align::centre);
    }
    const Rect detail = ui.upright() ? cut_bottom(room, room.height * 0.5F, gutter)
                                     : cut_right(room, std::max(room.width * 0.34F, 340.0F), 14);
    const auto [route, arena] = ActMap(ui, session, std::move(columns), room).draw(choose);
    draw_route_detail(ui, detail, session.world(), route, arena);
}

} // namespace carom::view
