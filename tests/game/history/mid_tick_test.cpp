#include "game/history/mid_tick.hpp"
#include "game/history/retrace.hpp"
#include "game/model/machine.hpp"
#include "game/model/map.hpp"
#include "game/model/resources.hpp"
#include "game/ordering/lockstep.hpp"
#include "game/scenario/export.hpp"
#include "game/scenario/scenario_run.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

using test::play;
using test::session_from;

constexpr std::string_view gallery = R"(
map = '''
##########
#a....d..#
#h.......#
##########
'''
[legend]
a = { creature = "archer" }
d = { creature = "dummy", hull = 50 }
h = { creature = "hero", items = ["bolt"] }
)";

void begin_tick(Session& session, std::string_view words) {
    REQUIRE(!session.submit(parse_input(words, session.content()).input));
}

void run_until(Session& session, std::string_view step) {
    do {
        session.step();
    } while (next_step_name(session.simulation()) != step);
}

void finish_turn(Session& session) {
    while (!session.simulation().hero_ready()) {
        session.tick();
    }
}

// Stops with the archer's first arrow against the dummy, just before it hits. Gives the dummy.
Entity stop_before_the_hit(Session& session) {
    while (session.world().resource<Contacts>().shots.empty()) {
        REQUIRE(session.moment().tick < Tick{100});
        if (session.simulation().hero_ready()) {
            begin_tick(session, "wait");
        }
        session.step();
    }
    REQUIRE(next_step_name(session.simulation()) == "collision");
    const Map& map = session.world().resource<Map>();
    return session.world().resource<Occupancy>().bodies[map.index({6, 1})];
}

EditInput set_hull(Entity entity, std::string hull) {
    return {EditKind::set, entity, "Health", "hull", std::move(hull)};
}

TEST_CASE("an edit within a tick counts from that step on, and replays and rewinds as it happened") {
    Session session = session_from(gallery);
    const Entity dummy = stop_before_the_hit(session);
    const Moment stop = session.moment();
    REQUIRE(!session.submit(set_hull(dummy, "1")));
    CHECK(session.recording().chapters().back().inputs.back().input.starts_with("before collision: set"));
    session.tick();
    CHECK(!session.world().alive(dummy));
    finish_turn(session);
    const std::uint64_t ending = session.simulation().hash();

    const Verification verification = verify(session.recording());
    CHECK(verification.divergences.empty());
    CHECK(verification.hash == ending);
    std::uint64_t retraced = 0;
    retrace(session.recording(), {[&](const Simulation& seen) { retraced = seen.hash(); }});
    CHECK(retraced == ending);

    session.seek({stop.tick, stop.step - 1});
    CHECK(session.world().get<Health>(dummy).hull == Fixed(50));
    session.step();
    CHECK(session.world().get<Health>(dummy).hull == Fixed(1));
    finish_turn(session);
    CHECK(session.simulation().hash() == ending);
}

TEST_CASE("a scenario saved after an edit in the middle of a turn expects what really happened") {
    Session session = session_from(gallery);
    const Entity dummy = stop_before_the_hit(session);
    std::string line = "'until collision'";
    SUBCASE("between two steps") {}
    SUBCASE("between two ticks") {
        session.seek({session.moment().tick});
        REQUIRE(!session.simulation().hero_ready());
        line = "'begin wait'";
    }
    REQUIRE(!session.submit(set_hull(dummy, "1")));
    const auto check = [&](int actions) {
        const ExportedScenario saved = export_scenario(session, actions, "edited");
        CAPTURE(saved.text);
        CHECK(saved.faithful);
        CHECK(saved.text.find("d = { alive = false }") != std::string::npos);
        const ScenarioReport report = run_scenario(test::scenario_from(saved.text));
        CHECK_MESSAGE(report.passed(), report.failures());
        return saved.text;
    };
    check(0);
    CHECK(check(9).find(line) != std::string::npos);
    finish_turn(session);
    play(session, "move e");
    CHECK(check(9).find(line) != std::string::npos);
}

TEST_CASE("both plays of a comparison of orders are given an edit before the step that it came before") {
    Session session = session_from(gallery);
    const Entity dummy = stop_before_the_hit(session);
    REQUIRE(!session.submit(set_hull(dummy, "1")));
    finish_turn(session);
    const Scenario saved = test::scenario_from(export_scenario(session, 9, "edited").text);
    for (const ordering::Stretch& stretch :
         {ordering::stretch_of(session.recording(), 0), ordering::stretch_of(saved, standard_plan())}) {
        ordering::Lockstep lockstep(stretch, "shield", "pool");
        while (!lockstep.over()) {
            lockstep.tick();
        }
        CHECK(lockstep.kept().now() == session.moment().tick);
        CHECK(lockstep.kept().world().count<Creature>() == 2);
        CHECK(lockstep.swapped().world().count<Creature>() == 2);
    }
}

TEST_CASE("within a tick only edits are taken, and none that would spoil the action under way") {
    Session session = session_from(gallery);
    const Entity hero = session.world().resource<Party>().hero;
    begin_tick(session, "zap bolt 6,2");
    run_until(session, "item");
    const std::uint64_t before = session.simulation().hash();
    CHECK(session.submit(Intent::wait()).has_value());
    CHECK(session.submit(parse_input("place 3,2 creature=rat", session.content()).input).has_value());
    CHECK(session.submit(EditInput{EditKind::set, {}, "HeroTurn", "pending", "false"}).has_value());
    CHECK(session.submit(EditInput{EditKind::set, hero, "Body", "tile.x", "0"}).has_value());
    const std::optional<Refusal> refusal =
        session.submit(EditInput{EditKind::set, {}, "Pack", "items.size", "0"});
    REQUIRE(refusal);
    CHECK(refusal->reason == "the hero's action is waiting, and would fail: you have no bolt");
    CHECK(session.simulation().hash() == before);
    CHECK(!session.submit(set_hull(hero, "7")));
}

TEST_CASE("a pane smashed earlier in the tick does not stand in the way of an edit") {
    Session session = session_from("terms = 'run'\n" + std::string(gallery));
    const Entity hero = session.world().resource<Party>().hero;
    play(session, "adjust place 2,2 ne");
    play(session, "wait");
    begin_tick(session, "move e");
    run_until(session, "ai");
    REQUIRE(session.world().resource<SmashedPanes>().shards.size() == 1);
    REQUIRE(!session.submit(set_hull(hero, "7")));
    finish_turn(session);
    const Map& map = session.world().resource<Map>();
    CHECK(session.world().resource<Occupancy>().bodies[map.index({2, 2})] == hero);
    CHECK(session.world().get<Health>(hero).hull == Fixed(7));
}

TEST_CASE("a scenario says what is wrong with 'until' and 'begin'") {
    const auto read = [](const std::string& line) {
        return test::scenario_from("inputs = ['" + line + "']\n" + std::string(gallery));
    };
    CHECK(read("Until  Collision ").inputs.at(0).until == "collision");
    CHECK_THROWS_WITH(read("until colision"), doctest::Contains("did you mean 'collision'"));
    CHECK_THROWS_WITH(read("begin wait 2"), doctest::Contains("one action that takes a turn"));
    CHECK_THROWS_WITH(read("begin skip_crate"), doctest::Contains("one action that takes a turn"));
}

} // namespace
} // namespace carom
