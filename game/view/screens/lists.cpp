// The screens that are a list beside the card of its lit row: the log, what is on a tile, and past runs.
#include "game/history/save.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/log.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

#include <ranges>

namespace carom::view {
namespace {

constexpr std::size_t rows_a_page = 11;
constexpr float row_height = 32;

struct Row {
    std::string margin; // a turn or a date
    Line line;
    Card card;
    std::function<void()> action;
};

struct List {
    std::string title;
    std::string subtitle;
    std::string if_empty;
    std::vector<Row> rows;
    float list_share = 0.56F; // of the width
};

class ListScreen final : public DialogScreen {
public:
    ListScreen(Shell& shell, List list) : DialogScreen(shell), list_(std::move(list)) {
        focus = paged() ? 1 : 0;
    }

    void draw(Ui& ui) override {
        const bool empty = list_.rows.empty();
        const Vec2 size{980, ui.phone() ? 600 : height(ui)};
        Rect room = dialog(ui, {list_.title, empty ? "" : list_.subtitle, empty ? Vec2{520, 170} : size});
        if (empty) {
            button_row(ui, cut_bottom(room, ui.button_height()), {close_button()});
            ui.text(room, list_.if_empty, {.tone = Tone::dim, .align = Align::centre});
            return;
        }
        auto [list, detail, foot] = ListAndCard(ui, room, 1 - list_.list_share);
        const float each = ui.pressable(row_height);
        pages_.show_in(ui, foot, list_.rows.size(),
                       ui.phone() ? Grid::fitting(list, {1, each}, 3).rows : rows_a_page);
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            const Row& row = list_.rows[index];
            Rect area = cut_top(list, each, 3);
            const bool lit =
                ui.add({.area = area, .name = row.line.text, .activate = row.action, .previews = true});
            shown_ = lit ? index : shown_;
            backplate(ui, area, lit, index == shown_);
            area = padded(area, 10);
            const Type margin{.size = 13, .tone = Tone::dim};
            ui.text(cut_right(area, ui.width(row.margin, margin), gutter), row.margin, margin);
            ui.label(area, row.line.text, {.size = 15, .tone = row.line.tone});
        }
        backplate(ui, detail, false);
        draw_card(ui, detail, list_.rows[shown_].card);
        button(ui, foot, close_button());
    }

private:
    [[nodiscard]] bool paged() const { return list_.rows.size() > rows_a_page; }

    [[nodiscard]] float height(Ui& ui) const {
        constexpr float trimmings = 100;
        float tallest = (static_cast<float>(std::min(list_.rows.size(), rows_a_page)) * (row_height + 3)) +
                        ui.button_height() + gutter;
        for (const Row& row : std::span(list_.rows).first(std::min(list_.rows.size(), rows_a_page))) {
            const float picture = row.card.picture.empty() ? 0 : 140;
            tallest = std::max(tallest, card_height(ui, row.card, 900 * (1 - list_.list_share)) + picture);
        }
        return paged() ? 600 : tallest + trimmings;
    }

    List list_;
    Pages pages_;
    std::size_t shown_ = 0;
};

void watch(Shell& shell, const std::string& replay) {
    try {
        shell.go_to(replay_screen(shell, read_replay(shell.files.path(replay))));
    } catch (const data::BadInput& error) {
        shell.notices.warn(error.what());
    }
}

Row row_of(Shell& shell, const PastRun& run) {
    const std::string reached = fmt::format("{} {}", run.siege ? "siege, wave" : "arena", run.reached);
    Card card{run.won ? "icon_elite" : "icon_skull", run.won ? "Victory" : titled(reached), run.date};
    card.add_heading(run.ending, run.won ? Tone::gold : Tone::threat);
    card.add({fmt::format("Score {}, in {}, with {}", run.score, counted(run.turns, "turn"),
                          counted(run.hints, "hint")),
              fmt::format("{} kit, difficulty {}", titled(run.kit), run.rung),
              fmt::format("Seed {}", run.seed)});
    Row row{run.date.substr(0, run.date.find(' ')),
            {fmt::format("{} \u00b7 {} \u00b7 score {}", card.title, run.kit, run.score),
             run.won ? Tone::gold : Tone::plain}};
    if (!run.replay.empty()) {
        card.add("Choose it to watch the replay.", Tone::ours);
        row.action = [&shell, replay = run.replay] { watch(shell, replay); };
    }
    row.card = std::move(card);
    return row;
}

} // namespace

ScreenPointer log_screen(Shell& shell, const Log& log) {
    List list{"Log", "The latest first, with the reasons for every number", "Nothing has happened yet."};
    for (const auto& entry : std::views::reverse(log.entries())) {
        list.rows.push_back({fmt::format("turn {}", entry.turn), {entry.text(1), entry.tone}, entry.card()});
    }
    return std::make_shared<ListScreen>(shell, std::move(list));
}

ScreenPointer examine_screen(Shell& shell, const ecs::World& world, Tile tile, const Forecast* forecast) {
    List list{
        "Examine", fmt::format("Tile {},{}", tile.x, tile.y), "There is nothing on this tile.", {}, 0.36F};
    for (const Card& card : examine(world, tile)) {
        list.rows.push_back({"", {card.title, card.accent}, card});
    }
    for (Line& line :
         forecast != nullptr ? foretold_at(world, forecast->events, tile) : std::vector<Line>{}) {
        if (line.bold) {
            list.rows.push_back({"", line, {.title = "In the coming turn"}});
        }
        list.rows.back().card.lines.push_back(std::move(line));
    }
    return std::make_shared<ListScreen>(shell, std::move(list));
}

ScreenPointer history_screen(Shell& shell) {
    List list{
        "History",
        fmt::format("Best run {} \u00b7 best siege {}", shell.profile.best_run, shell.profile.best_siege),
        "No run has ended yet."};
    for (const PastRun& run : shell.profile.runs) {
        list.rows.push_back(row_of(shell, run));
    }
    return std::make_shared<ListScreen>(shell, std::move(list));
}

} // namespace carom::view
