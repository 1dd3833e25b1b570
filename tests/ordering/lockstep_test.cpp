#include "game/ordering/lockstep.hpp"
#include "game/scenario/scenario_run.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom::ordering {
namespace {

constexpr std::string_view late_zap = R"(
map = "@....o"
inputs = ["wait", "zap slow 4,0"]
legend = { "@" = { creature = "hero", items = ["slow"] }, o = { creature = "orc" } }
)";

TEST_CASE("two orders part at the first tick that differs, and the difference is told as a player sees it") {
    const Comparison comparison =
        compare_orders(stretch_of(test::scenario_from(late_zap), standard_plan()), "item", "ai");
    const Parting parting = comparison.parting.value_or(Parting{});
    CHECK(parting.tick.count == 12);
    CHECK(parting.step == "item");
    CHECK(parting.entity == "o");
    CHECK(parting.field == "Statuses");
    CHECK(comparison.text() == "The worlds part on tick 12, in item: o has Statuses; swapped, it has none.\n"
                               "By tick 24, the orc has the status 'slow'; swapped, it does not.\n");
}

TEST_CASE("a swap that changes nothing is reported as that") {
    const Comparison comparison =
        compare_orders(stretch_of(test::scenario_from(late_zap), standard_plan()), "item", "throw");
    CHECK(!comparison.parting);
    CHECK(!comparison.sighting);
}

TEST_CASE("the kept side of a lockstep ends as the scenario does") {
    const Scenario scenario = test::scenario_from(late_zap);
    const Stretch stretch = stretch_of(scenario, standard_plan());
    Lockstep lockstep(stretch, "item", "ai");
    while (!lockstep.over()) {
        lockstep.tick();
    }
    CHECK(lockstep.kept().hash() == run_scenario(scenario).simulation.hash());
    CHECK(lockstep.swapped().hash() != lockstep.kept().hash());
}

TEST_CASE("a recording, and a session's last turn, part where their inputs do") {
    Session session = test::session_from(late_zap);
    test::play(session, "wait");
    test::play(session, "zap slow 4,0");
    const auto parts_at = [](const Stretch& stretch) {
        return compare_orders(stretch, "item", "ai").parting.value_or(Parting{}).tick.count;
    };
    CHECK(parts_at(stretch_of(session.recording(), 0)) == 12);
    CHECK(last_turn_of(session).start.now().count == 12);
    CHECK(parts_at(last_turn_of(session)) == 12);
}

TEST_CASE("the last turn of a run includes its adjustment, and ends as the game did") {
    Session session = test::new_run(3);
    for (int inputs = 0; inputs < 12; ++inputs) {
        test::play_bot(session, 1, "planner");
        if (session.recording().chapters().back().inputs.back().tick == session.moment().tick) {
            continue;
        }
        const Stretch stretch = last_turn_of(session);
        Lockstep lockstep(stretch, "adjust", "item");
        while (lockstep.kept().now() < session.moment().tick) {
            lockstep.tick();
        }
        CHECK(lockstep.kept().hash() == session.simulation().hash());
    }
}

} // namespace
} // namespace carom::ordering
