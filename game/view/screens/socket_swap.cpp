#include "game/view/screens/socket_swap.hpp"

#include "game/english/describe.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>

namespace carom::view {

std::vector<Choice> ways_to_replace(const ecs::World& world, const Choice& wanted) {
    std::vector<Choice> ways;
    if (!check_choice(world, wanted)) {
        return ways;
    }
    for (const TieredRune& held : socketed(world, wanted.piece)) {
        if (const Choice way{wanted.kind, wanted.index, wanted.piece, held.rune}; !check_choice(world, way)) {
            ways.push_back(way);
        }
    }
    return ways;
}

void draw_replacements(Ui& ui, const Rect& area, const ecs::World& world, const Choice& wanted, bool narrow,
                       const std::function<void(const Choice&)>& choose) {
    const Content& content = content_of(world);
    const std::vector<TieredRune> held = socketed(world, wanted.piece);
    const std::vector<Choice> ways = ways_to_replace(world, wanted);
    const Grid grid =
        narrow ? Grid{area, 1, std::max<std::size_t>(ways.size(), 5), 4} : abreast(ui, area, ways.size());
    for (std::size_t index = 0; index < ways.size(); ++index) {
        const auto [rune, tier] = *std::ranges::find(held, ways[index].replaces, &TieredRune::rune);
        const auto give_up = [choose, way = ways[index]] { choose(way); };
        if (narrow) {
            button(ui, grid[index],
                   {.label = titled(content[rune].name), .action = give_up, .sprite = content[rune].sprite});
        } else {
            offer(
                ui, grid[index],
                {entry_card(content[rune], fmt::format("Tier {}", tier), describe(content, rune, tier), tier),
                 give_up,
                 {"Give it up", Tone::threat}});
        }
    }
}

} // namespace carom::view
