#include "game/rules/dry_run.hpp"
#include "game/rules/shots.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom {
namespace {

// Each turn and end of a shot, and each of its wounds and kills, in order.
struct FlownPath {
    std::vector<std::string> marks;
    bool whole = true; // false if it stops where a hook changed the room, which a dry run does not follow
};

bool changes_the_room(const Event& event) {
    const auto* wound = event.as<event::Wounded>();
    return (wound != nullptr && wound->delivery != Delivery::shot && wound->delivery != Delivery::zap) ||
           event.as<event::Moved>() != nullptr || event.as<event::Spawned>() != nullptr ||
           event.as<event::Afflicted>() != nullptr || event.as<event::Healed>() != nullptr ||
           event.as<event::Polymorphed>() != nullptr || event.as<event::Adjusted>() != nullptr ||
           event.as<event::Walled>() != nullptr || event.as<event::Vanished>() != nullptr ||
           event.as<event::Smashed>() != nullptr;
}

FlownPath path_in(std::span<const Event> events) {
    FlownPath path;
    for (const Event& event : events) {
        if (changes_the_room(event)) {
            path.whole = false;
            break;
        }
        if (const auto* turn = event.as<event::Reflected>()) {
            path.marks.push_back(fmt::format("turns at {},{} to {},{} at x{}", turn->at.x, turn->at.y,
                                             turn->direction.x, turn->direction.y, turn->multiplier));
        } else if (const auto* end = event.as<event::Expired>()) {
            path.marks.push_back(fmt::format("ends at {},{}", end->at.x, end->at.y));
        } else if (const auto* hit = event.as<event::Wounded>()) {
            path.marks.push_back(fmt::format("wounds {},{} for {}", hit->who.tile.x, hit->who.tile.y,
                                             to_string(hit->wound.total)));
        } else if (const auto* death = event.as<event::Killed>()) {
            path.marks.push_back(fmt::format("kills {},{}", death->who.tile.x, death->who.tile.y));
        }
    }
    return path;
}

// A random fight with more glass in it, so that most lanes turn.
ecs::World glassy_fight(std::uint64_t seed) {
    ecs::World world = test::random_fight(seed);
    Random dice = Random::stream(seed, "glass");
    for (int panes = 0; panes < 30; ++panes) {
        test::place_at_random(world, world.resource<HeroGear>().pane, dice);
    }
    return world;
}

TEST_CASE("over random rooms and runes, the predicted path is the flown one") {
    int whole = 0;
    int long_and_whole = 0;
    int flights = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const ecs::World room = glassy_fight(seed);
        const WeaponId spark = room.resource<HeroGear>().spark;
        DryRun dry_run(Arena(room), 1'000'000);
        for (const Direction lane : all_directions) {
            CAPTURE(lane);
            dry_run.spark(spark, lane);
            FlownPath predicted = path_in(dry_run.events());

            ecs::World real = room;
            real.resource<EventLog>().events.clear();
            const Combat combat(real);
            launch(combat, spark_of(combat, spark, lane));
            combat.settle();
            const FlownPath flown = path_in(real.resource<EventLog>().events);
            // A mirror that a hook raises is the one change that logs no event.
            if (real.resource<Map>().cells != room.resource<Map>().cells) {
                continue;
            }
            if (!flown.whole) {
                predicted.marks.resize(std::min(predicted.marks.size(), flown.marks.size()));
            }
            REQUIRE(fmt::format("{}", fmt::join(predicted.marks, "; ")) ==
                    fmt::format("{}", fmt::join(flown.marks, "; ")));
            ++flights;
            whole += static_cast<int>(flown.whole);
            long_and_whole += static_cast<int>(flown.whole && flown.marks.size() >= 6);
        }
    }
    CHECK(flights > 1500);
    CHECK(whole > flights / 2);
    CHECK(long_and_whole > 100);
}

TEST_CASE("a dry run leaves the world as it was") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Simulation room(test::base_content(), glassy_fight(seed));
        const auto before = room.hash();
        DryRun dry_run{Arena(room.world())};
        std::size_t steps = 0;
        for (const Direction lane : all_directions) {
            dry_run.spark(room.world().resource<HeroGear>().spark, lane);
            steps += dry_run.steps().size();
        }
        REQUIRE(steps > 0);
        CHECK(room.hash() == before);
    }
}

TEST_CASE("the steps of a dry run are the tiles that the shot enters, and say what it meets in each") {
    const Scenario scenario = test::scenario_from(R"(
        terms = "run"
        map = """
        ######
        #d../#
        #....#
        #@..p#
        ######
        """
        legend."@" = { creature = "hero" }
        legend.p = { creature = "pane", facing = "ne" }
        legend.d = { creature = "dummy" })");
    Simulation room = scenario.start;
    test::play(room, "adjust turn 4,1");
    test::play(room, "wait");
    DryRun dry_run{Arena(room.world())};
    dry_run.spark(room.world().resource<HeroGear>().spark, Direction::e);
    std::vector<std::string> steps;
    for (const LaneStep& step : dry_run.steps()) {
        steps.push_back(fmt::format("{},{} x{}{}{}", step.tile.x, step.tile.y, step.multiplier,
                                    step.turned ? " turned" : "", step.struck ? " struck" : ""));
    }
    REQUIRE(room.world().resource<Map>().at({4, 1}) == Terrain::mirror_backslash);
    CHECK(fmt::format("{}", fmt::join(steps, "; ")) ==
          "2,3 x1; 3,3 x1; 4,3 x1 turned; 4,2 x2; 4,1 x2 turned; 3,1 x3; 2,1 x3; 1,1 x3 struck");
}

TEST_CASE("a dry run that begins inside another, on the same memory, leaves the outer flight whole") {
    const ecs::World room = glassy_fight(1);
    const WeaponId spark = room.resource<HeroGear>().spark;
    DryRunMemory memory;
    DryRun outer(Arena(room), &memory);
    for (const Direction lane : all_directions) {
        outer.spark(spark, lane);
        const std::vector<std::string> before = path_in(outer.events()).marks;
        REQUIRE_FALSE(before.empty());
        DryRun inner(Arena(room), &memory);
        inner.spark(spark, nearest_direction(-offset_of(lane)));
        CHECK(path_in(outer.events()).marks == before);
    }
}

} // namespace
} // namespace carom
