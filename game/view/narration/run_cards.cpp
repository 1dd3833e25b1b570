#include "game/view/narration/run_cards.hpp"

#include "game/levels/describe_run.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

void add_goal(Card& card, std::string_view label, const GoalDef& goal, Tone tone) {
    card.add_heading(fmt::format("{}: {}{}", label, goal.name,
                                 goal.coin > 0 ? fmt::format(", for {} coin", goal.coin) : ""),
                     tone);
    card.add(goal.task);
}

} // namespace

Card route_card(const Content& content, const Route& route) {
    const carom::Card words = card_of(content, route);
    Card card{words.sprite, titled(words.title), titled(content.run->acts[route.act].name)};
    card.add(words.lines);
    if (route.goal) {
        add_goal(card, "Goal", content.run->goals[route.goal], Tone::gold);
    } else {
        card.add_heading("Goal: beat every wave");
        card.add("The last foe gives up if it has no shot to turn, or has lost half its hull.");
    }
    if (route.side_goal) {
        add_goal(card, "Side goal", content.run->goals[route.side_goal], Tone::ours);
    }
    if (!words.flavour.empty()) {
        card.add(words.flavour, Tone::dim);
    }
    return card;
}

Card goal_card(const Content& content, GoalId goal) {
    const GoalDef& entry = content.run->goals[goal];
    const bool side = std::ranges::count(content.run->figures.side_goals, goal) > 0;
    Card card = entry_card(entry, side ? "Side goal" : "Goal", {entry.task});
    if (card.sprite.empty()) {
        const char* icon = side ? "icon_coin" : "icon_battle";
        card.sprite = entry.pieces.empty() ? (entry.slays_boss ? "icon_boss" : icon)
                                           : content[entry.pieces.front().creature].sprite;
    }
    if (entry.coin > 0) {
        card.add(fmt::format("Pays {} coin when the room is won.", entry.coin), Tone::gold);
    }
    if (!side && (entry.needs > 0 || entry.slays_boss)) {
        card.add("The last wave keeps coming until it is met.", Tone::dim);
    }
    return card;
}

Card fusion_card(const Content& content, FusionId fusion, int tier) {
    const auto& [first, second] = content.run->fusions[fusion].of;
    const RuneId makes = content.run->fusions[fusion].makes;
    const int reached = std::min<int>(tier, content[makes].max_tier);
    return entry_card(content[makes],
                      fmt::format("{} + {}", titled(content[first].name), titled(content[second].name)),
                      describe(content, makes, reached), reached);
}

std::vector<Line> fusion_hints(const ecs::World& world, RuneId rune) {
    const Content& content = content_of(world);
    const std::vector<PieceName> holders = socket_holders(world);
    std::vector<Line> hints;
    for (const FusionDef& fusion : content.run->fusions) {
        if (std::ranges::count(fusion.of, rune) == 0) {
            continue;
        }
        const std::string partner = titled(content[fusion.of[fusion.of[0] == rune ? 1 : 0]].name);
        const std::string result = titled(content[fusion.makes].name);
        const bool now = std::ranges::any_of(holders, [&](PieceName holder) {
            return fusion_for(world, rune, holder) == content.run->fusions.id_of(fusion) &&
                   !check_socket(world, rune, holder);
        });
        hints.push_back(
            now ? Line{fmt::format("Fuses now with your {} into {}!", partner, result), Tone::gold, true}
                : Line{fmt::format("With {} this makes {}.", partner, result), Tone::ours});
    }
    return hints;
}

} // namespace carom::view
