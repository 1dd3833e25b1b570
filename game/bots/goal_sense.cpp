#include "game/bots/goal_sense.hpp"

#include "game/levels/goals.hpp"
#include "game/levels/progress.hpp"

#include <algorithm>

namespace carom {
namespace {

double tiles_between(Tile a, Tile b) {
    return static_cast<double>(length_in_units(a - b)) / units_per_tile;
}

bool lantern_follows(const Arena& arena) {
    const Abilities* abilities = arena.find<Abilities>(arena.party().lantern);
    return abilities != nullptr && std::ranges::any_of(abilities->slots, [&](const AbilitySlot& slot) {
               return arena.content()[slot.id].behaviour.any_effect(
                   HookPoint::on_turn, [](const EffectFacts& facts) { return facts.moves_bodies; });
           });
}

double share_done(const RunContent& content, const GoalProgress& progress) {
    if (!progress.goal || progress.spoiled) {
        return 0;
    }
    const int needs = content.goals[progress.goal].needs;
    return needs == 0 ? 1 : static_cast<double>(std::min(progress.done, needs)) / needs;
}

} // namespace

std::vector<Tile> errands(const ecs::World& world) {
    const Arena arena(world);
    std::vector<Tile> tiles;
    if (world.resource<Goals>().main.goal && arena.living(arena.party().lantern)) {
        world.each<Creature, Body>([&](Entity piece, const Creature&, const Body& body) {
            if (arena.kind_of(piece).fixture && !arena.can_strike(arena.content().hero_side, piece)) {
                tiles.push_back(body.tile);
            }
        });
    }
    return tiles;
}

double goal_points(const ecs::World& world) {
    constexpr double whole_goal = 360;
    constexpr double a_coin = 0.3;
    const RunContent& content = run_content(world);
    const Goals& goals = world.resource<Goals>();
    double points = whole_goal * share_done(content, goals.main);
    points +=
        goals.side.goal ? a_coin * content.goals[goals.side.goal].coin * share_done(content, goals.side) : 0;
    const Arena arena(world);
    for (const Tile errand : lantern_follows(arena) ? std::vector<Tile>{} : errands(world)) {
        points -= 5 * tiles_between(errand, arena.tile_of(arena.party().lantern));
    }
    return points;
}

double errand_footing(const ecs::World& world, Tile tile) {
    const std::vector<Tile> waiting = errands(world);
    if (waiting.empty()) {
        return 0;
    }
    // Either the lantern comes to the piece behind the hero, or the piece takes the hero's place beside it.
    const Arena arena(world);
    const Tile lantern = arena.tile_of(arena.party().lantern);
    const Tile nearest =
        std::ranges::min(waiting, {}, [&](Tile errand) { return tiles_between(errand, lantern); });
    return -14 * std::max(tiles_between(tile, lantern_follows(arena) ? nearest : lantern),
                          lantern_follows(arena) ? 1.0 : 2.0);
}

} // namespace carom
