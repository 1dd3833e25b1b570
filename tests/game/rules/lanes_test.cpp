#include "game/rules/lanes.hpp"
#include "game/sim/forecast.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

// A room strewn with walls, mirrors, panes, turning spirits and dummies too hardy to die.
Simulation strewn_room(Random& random) {
    std::string map;
    for (int y = 0; y < 9; ++y) {
        for (int x = 0; x < 9; ++x) {
            constexpr std::string_view things = "#/\\abcevkddd.......................";
            const bool edge = x % 8 == 0 || y % 8 == 0;
            const char thing = x == 4 && y == 4 ? '@' : things[random.below(static_cast<int>(things.size()))];
            map += edge ? '#' : thing;
        }
        map += '\n';
    }
    return test::simulation_from("terms = 'run'\nmap = '''\n" + map + R"('''
        legend."@" = { creature = "hero" }
        legend.a = { creature = "pane", facing = "ne" }
        legend.b = { creature = "pane", facing = "se" }
        legend.c = { creature = "pane", facing = "n" }
        legend.e = { creature = "pane", facing = "e" }
        legend.v = { creature = "vane", facing = "sw" }
        legend.k = { creature = "knight", facing = "n" }
        legend.d = { creature = "dummy", hull = 1000 }
        content.weapon.spark.range = 30)");
}

TEST_CASE("a traced lane ends on the body that the real spark hits first, with as many turners") {
    Random random = Random::stream(13, "lanes");
    Forecaster forecaster;
    std::vector<LaneStep> steps;
    int long_shots = 0;
    for (int trial = 0; trial < 6; ++trial) {
        const Simulation room = strewn_room(random);
        const Arena arena(room.world());
        const WeaponDef& spark = room.content()[room.world().resource<HeroGear>().spark];
        for (const Direction lane : all_directions) {
            trace_lane(arena, lane_shot(room.content(), spark, arena.actor(arena.party().hero), lane), steps);
            const auto traced = std::ranges::find_if(
                steps, [](const LaneStep& step) { return static_cast<bool>(step.struck); });
            // Near the end of its range the estimate may be a tile out.
            if (traced == steps.end() || traced - steps.begin() > 18) {
                continue;
            }
            const Forecast forecast = forecaster.forecast(room, Intent::spark(lane));
            const auto hit = std::ranges::find_if(
                forecast.events, [](const Event& event) { return event.as<event::Wounded>() != nullptr; });
            REQUIRE(hit != forecast.events.end());
            const event::Wounded& wound = *hit->as<event::Wounded>();
            CHECK(wound.who.entity == traced->struck);
            CHECK(wound.source.turners == traced->turners);
            CHECK(wound.wound.hull == spark.damage.front().amount * (1 + traced->turners));
            long_shots += traced->turners >= 2 ? 1 : 0;
        }
    }
    CHECK(long_shots >= 3);
}

} // namespace
} // namespace carom
