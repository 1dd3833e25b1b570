#include "game/view/hud/goal_panel.hpp"

#include "game/levels/goals.hpp"
#include "game/levels/progress.hpp"
#include "game/view/narration/run_cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/ui/widgets.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

// How long before the lantern starves the panel says so.
constexpr int overtime_notice_turns = 5;

Line standing_of(const ecs::World& world, const GoalProgress& progress) {
    const GoalDef& goal = run_content(world).goals[progress.goal];
    const Phase phase = world.resource<Run>().phase;
    const bool won = phase != Phase::fight && phase != Phase::lost;
    if (progress.spoiled) {
        return {"spoiled", Tone::threat};
    }
    if (is_met(run_content(world), progress) && (won || goal.needs > 0)) {
        return {won && goal.coin > 0 ? fmt::format("+{} coin", goal.coin) : "met", Tone::good};
    }
    if (won) {
        return {"missed", Tone::dim};
    }
    if (goal.needs > 0) {
        return {fmt::format("{} of {}", progress.done, goal.needs)};
    }
    return {goal.slays_boss ? "" : "so far", Tone::good};
}

// The task of slaying a boss is that boss's own riddle, which changes with its phase.
std::string current_task(const ecs::World& world, const GoalDef& goal, bool roomy = true) {
    std::string task = goal.task;
    world.each<const Creature>([&](Entity, const Creature& creature) {
        if (const CreatureDef& kind = content_of(world)[creature.kind];
            goal.slays_boss && kind.boss && !kind.flavour.empty()) {
            task = kind.flavour + (kind.next_phase && roomy ? " Another phase follows." : "");
        }
    });
    return task;
}

void draw_goal(Ui& ui, Rect& room, const ecs::World& world, const GoalProgress& progress, bool side) {
    const GoalDef& goal = run_content(world).goals[progress.goal];
    const Line standing = standing_of(world, progress);
    const Tone accent = side ? Tone::ours : Tone::gold;
    // Large text leaves room for one task only. The other is on its card.
    const bool brief = side && world.resource<Goals>().main.goal && ui.text_scale() > 1.15F;
    const std::vector<Line> task(brief ? 0 : 1,
                                 {current_task(world, goal), progress.spoiled ? Tone::dim : Tone::plain});
    const float size = side ? 13 : 14;
    const float bar = !side && goal.needs > 0 ? 9 : 0;
    Rect area = cut_top(room, 19 + bar + ui.height(task, room.width - 9, size), 3);
    if (ui.pointing_at(area)) {
        ui.tip(area, goal_card(content_of(world), progress.goal));
    }
    ui.fill(cut_left(area, 3, 6), ui.colour(accent).faded(progress.spoiled ? 0.3F : 0.9F));
    Rect head = cut_top(area, 19);
    const Type figures{15, standing.tone, true, Align::right};
    ui.text(cut_right(head, ui.width(standing.text, figures), 4), standing.text, figures);
    ui.text(head, side && !brief ? "Side goal" : titled(goal.name), {side ? 13.0F : 15.0F, accent, true});
    if (bar > 0) {
        meter(ui, cut_top(area, bar), share_of(Fixed(std::min(progress.done, goal.needs)), Fixed(goal.needs)),
              0, ui.colour(accent));
    }
    ui.paragraphs(area, task, size);
}

void draw_overtime(Ui& ui, Rect& room, const ecs::World& world) {
    const Tick from = world.resource<Goals>().overtime_from;
    const Tick now = world.resource<Clock>().now;
    if (world.resource<Run>().phase != Phase::fight || from > now + (one_turn * overtime_notice_turns)) {
        return;
    }
    const int turns = ((from - now).count + one_turn.count - 1) / one_turn.count;
    ui.text(cut_top(room, 18, 2),
            turns > 0 ? "The lantern starves in " + counted(turns, "turn") : "The lantern is starving",
            {14, Tone::threat, true});
}

} // namespace

void draw_goals(Ui& ui, Rect& room, const ecs::World& world) {
    const Goals& goals = world.resource<Goals>();
    if (goals.main.goal) {
        draw_goal(ui, room, world, goals.main, false);
        draw_overtime(ui, room, world);
    }
    if (goals.side.goal) {
        draw_goal(ui, room, world, goals.side, true);
    }
}

std::vector<Line> goals_in_brief(Ui& ui, const ecs::World& world, Vec2 room) {
    const Goals& goals = world.resource<Goals>();
    // How many goals are shown, and how many of those with their tasks. The main task outlasts a side goal.
    for (const auto& [shown, tasks] : {std::pair(2, 2), {2, 1}, {1, 1}, {2, 0}, {1, 0}}) {
        std::vector<Line> lines;
        for (const GoalProgress& progress : {goals.main, goals.side}) {
            if (!progress.goal || std::ssize(lines) == shown) {
                continue;
            }
            const GoalDef& goal = run_content(world).goals[progress.goal];
            const std::string standing = standing_of(world, progress).text;
            lines.push_back(
                {(std::ssize(lines) < tasks ? current_task(world, goal, shown > 1) : titled(goal.name)) +
                     (standing.empty() ? "" : " (" + standing + ")"),
                 progress.goal == goals.main.goal ? Tone::gold : Tone::ours});
        }
        if (ui.height(lines, room.x, least_text_size) <= room.y) {
            return lines;
        }
    }
    return {};
}

void offer_the_task(Ui& ui, const Rect& area, const ecs::World& world) {
    const Goals& goals = world.resource<Goals>();
    if (const GoalId goal = goals.main.goal ? goals.main.goal : goals.side.goal;
        goal && ui.pointing_at(area)) {
        Card card = goal_card(content_of(world), goal);
        card.lines = {{current_task(world, run_content(world).goals[goal])}};
        ui.tip(area, card);
    }
}

std::vector<Line> goal_payments(const ecs::World& world) {
    const Goals& goals = world.resource<Goals>();
    std::vector<Line> lines;
    for (const GoalProgress& progress : {goals.main, goals.side}) {
        if (progress.goal) {
            const Line standing = standing_of(world, progress);
            lines.push_back(
                {fmt::format("{}: {}", titled(run_content(world).goals[progress.goal].name), standing.text),
                 standing.tone, true});
        }
    }
    return lines;
}

} // namespace carom::view
