#include "game/levels/goals.hpp"

#include "game/levels/terms.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/world_setup.hpp"

namespace carom {
namespace {

// The free tile that is nearest to `distance` from the lantern, and well clear of gates and of the other
// pieces.
std::optional<Tile> site_for(const ecs::World& world, int distance, const std::vector<Tile>& taken,
                             Random& random) {
    const Arena arena(world);
    const Body* lantern = arena.find<Body>(arena.party().lantern);
    const Tile home = lantern != nullptr ? lantern->tile : Tile{};
    std::vector<Tile> sites;
    arena.each_floor_within(home, Fixed(Map::largest_side), [&](Tile tile) {
        if (arena.is_free(tile) && !arena.trap_at(tile)) {
            sites.push_back(tile);
        }
    });
    random.shuffle(sites);
    const auto misfit = [&](Tile tile) {
        const auto near = [&](const std::vector<Tile>& tiles, int range) {
            return std::ranges::count_if(tiles,
                                         [&](Tile other) { return within(tile, other, Fixed(range)); });
        };
        const auto hemmed_in = std::ranges::count_if(
            all_directions, [&](Direction way) { return !arena.map().walkable(tile + offset_of(way)); });
        return (2 * std::abs((length_in_units(tile - home) / units_per_tile) - distance)) + hemmed_in +
               (6 * near(world.resource<Waves>().gates, 1)) + (6 * near(taken, distance + 1));
    };
    const auto best = std::ranges::min_element(sites, {}, misfit);
    return best == sites.end() ? std::nullopt : std::optional(*best);
}

void begin(ecs::World& world, const GoalDef& goal, std::vector<Tile>& taken, Random& random) {
    accept_rules(world, {.laws = goal.laws});
    const Combat combat(world);
    for (const Boon& boon : goal.boons) {
        combat.each_due<Creature>([](const Creature&) { return true; },
                                  [&](Entity creature) { apply_boon(combat, creature, boon); });
    }
    for (const GoalDef::Piece& piece : goal.pieces) {
        for (int placed = 0; placed < piece.count; ++placed) {
            if (const std::optional<Tile> site = site_for(world, piece.distance, taken, random)) {
                place_creature(world, piece.creature, *site);
                taken.push_back(*site);
            }
        }
    }
}

} // namespace

void begin_goals(ecs::World& world, GoalId main, GoalId side) {
    const RunContent& content = *world.resource<Rulebook>().content->run;
    const Run& run = world.resource<Run>();
    Goals& goals = world.resource<Goals>();
    const std::vector<LawId> lasting = terms_of(content, run).laws;
    for (const GoalId ended : {goals.main.goal, goals.side.goal}) {
        world.resource<Laws>().in_force.erase_if([&](LawId law) {
            return ended && std::ranges::count(content.goals[ended].laws, law) > 0 &&
                   std::ranges::count(lasting, law) == 0;
        });
    }
    goals = {.main = {main}, .side = {side}};
    Random random = Random::stream(run.seed, "goal", run.arena);
    std::vector<Tile> taken;
    for (const GoalId goal : {main, side}) {
        if (goal) {
            begin(world, content.goals[goal], taken, random);
        }
    }
}

bool goal_holds_room(const RunContent& content, const Goals& goals) {
    return goals.main.goal &&
           (content.goals[goals.main.goal].needs > 0 || content.goals[goals.main.goal].slays_boss);
}

bool goal_wins_room(GoalScope scope) {
    const Content& content = *scope.resource<Rulebook>().content;
    const Goals& goals = scope.resource<Goals>();
    if (!goal_holds_room(*content.run, goals)) {
        return false;
    }
    if (!content.run->goals[goals.main.goal].slays_boss) {
        return is_met(*content.run, goals.main);
    }
    bool boss_left = false;
    scope.each<const Creature>(
        [&](Entity, const Creature& creature) { boss_left = boss_left || content[creature.kind].boss; });
    for (const Wave& wave : scope.resource<Waves>().coming) {
        boss_left = boss_left || std::ranges::any_of(wave.newcomers, [&](const Newcomer& one) {
                        return content[one.creature].boss;
                    });
    }
    return !boss_left;
}

bool is_met(const RunContent& content, const GoalProgress& progress) {
    return progress.goal && !progress.spoiled && progress.done >= content.goals[progress.goal].needs;
}

} // namespace carom
