// What a run puts at stake: its paths, its bosses and their relics, and its heavies.
#include "game/bots/bot.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/routes.hpp"
#include "game/levels/shop.hpp"
#include "game/levels/start.hpp"
#include "game/levels/wave_rolls.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/arena.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace carom {
namespace {

using test::base_content;

TEST_CASE("a route leads to two of the next three, and the others are refused") {
    const Content& content = *base_content();
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const Route& taken : roll_routes(content, seed, 2)) {
            ecs::World world = start_run(content, {.seed = seed});
            Run& run = world.resource<Run>();
            run.arena = 2;
            run.route = taken;
            run.fork = roll_routes(content, seed, 3);
            run.phase = Phase::fork;

            int open = 0;
            for (int index = 0; index < 3; ++index) {
                open += check_choice(world, {ChoiceKind::take_route, index}) ? 0 : 1;
            }
            CHECK(open == 2);
        }
        for (const Route& boss : roll_routes(content, seed, 4)) {
            CHECK(std::ranges::all_of(roll_routes(content, seed, 5),
                                      [&](const Route& next) { return boss.leads_to(next); }));
        }
    }
}

TEST_CASE("only a boss leaves the relics that have a drawback, and it leaves no others") {
    const Content& content = *base_content();
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        ecs::World world = start_run(content, {.seed = seed});
        const auto of_a_boss = [&](const Ware& ware) {
            return ware.relic && content.run->relics[ware.relic].boss;
        };
        CHECK(std::ranges::none_of(stock_shop(world), of_a_boss));
        CHECK(std::ranges::none_of(roll_spoils(world), of_a_boss));
        world.resource<Run>().route = roll_routes(content, seed, 4).front();
        CHECK(std::ranges::count_if(roll_spoils(world), of_a_boss) == 3);
    }
}

TEST_CASE("a room has one heavy at most, which is there from the start, and a boss's room has none") {
    const Content& content = *base_content();
    const std::set<std::string> heavies{"fighter", "destroyer", "cruiser"};
    std::set<std::string> met;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        for (int arena = 9; arena <= 12; ++arena) {
            Run run = start_run(content, {.seed = seed}).resource<Run>();
            run.arena = arena;
            run.route = roll_routes(content, seed, arena).front();
            int count = 0;
            const std::vector<Wave> waves = arena_waves(content, run, {{1, 1}});
            for (const Wave& wave : waves) {
                for (const Newcomer& foe : wave.newcomers) {
                    if (heavies.contains(content[foe.creature].id)) {
                        met.insert(content[foe.creature].id);
                        ++count;
                        CHECK(&wave == &waves.front());
                    }
                }
            }
            CHECK(count <= (run.route.boss ? 0 : 1));
        }
    }
    CHECK(met == heavies);
}

TEST_CASE("no number of blows ends a phase of a boss in fewer than three turns") {
    const Content& content = *base_content();
    for (const CreatureDef& boss : content.creatures) {
        if (!boss.boss) {
            continue;
        }
        INFO(boss.id);
        // Without its own defences, so that every blow counts.
        const Scenario scenario = test::scenario_from(
            "map = ['#####', '#@#B#', '#####']\nlegend.'@'.creature = 'hero'\nlegend.B = { creature = '" +
            boss.id + "', ai = 'none' }\ncontent.creature." + boss.id + ".abilities = ['reels']");
        REQUIRE(std::ranges::count(boss.abilities, content.abilities.find("reels"), &AbilitySlot::id) == 1);
        Simulation room = scenario.start;
        const Entity body = test::actor(scenario, "B");
        const auto stands = [&] {
            return Arena(room.world()).living(body) && Arena(room.world()).kind_of(body).id == boss.id;
        };
        int turns = 0;
        for (; stands() && turns < 10; ++turns) {
            for (int blow = 0; blow < 4 && stands(); ++blow) {
                test::play(room, "hit B physical=1000", scenario.cast);
            }
            test::play(room, "wait");
        }
        CHECK(turns == 3);
    }
}

} // namespace
} // namespace carom
