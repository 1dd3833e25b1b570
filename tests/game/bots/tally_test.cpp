#include "game/bots/tally.hpp"
#include "game/model/resources.hpp"
#include "game/words/input_words.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <string>

namespace carom {
namespace {

// `legend` adds to the hero, a dummy and a pane that lies like /.
Simulation tallied_room(const std::string& map, const std::string& legend = "",
                        const std::string& keys = "") {
    return test::simulation_from("terms = \"run\"\n" + keys + "\nmap = " + map + R"(
        [legend]
        "@" = { creature = "hero" }
        d = { creature = "dummy" }
        p = { creature = "pane", facing = "ne" }
    )" + legend);
}

Measures measures_after(Simulation& simulation, std::initializer_list<std::string_view> inputs) {
    Tally tally;
    for (const std::string_view words : inputs) {
        REQUIRE_FALSE(simulation.submit(parse_input(words, simulation.content()).input));
        while (!simulation.hero_ready()) {
            simulation.clear_events();
            tally.before_tick(simulation);
            simulation.tick();
            tally.note(simulation.content(), simulation.events());
        }
    }
    return tally.measures();
}

TEST_CASE("a shot is routed after one turner and long after three, and a wall is no turner") {
    Simulation direct = tallied_room(R"(["#######", "#d.@..#", "#######"])");
    test::play(direct, "give rune bounce hero");
    const Measures rebounded = measures_after(direct, {"spark e"});
    REQUIRE(rebounded.damage.all > 0);
    CHECK(rebounded.damage.routed == 0);

    Simulation two = tallied_room(R"(["#######", "#./.d.#", "#.....#", "#@p...#", "#######"])");
    const Measures twice = measures_after(two, {"spark e"});
    REQUIRE(twice.damage.all > rebounded.damage.all);
    CHECK(twice.damage.routed == twice.damage.all);
    CHECK(twice.damage.long_routed == 0);
    CHECK(twice.damage.captured == 0);

    Simulation three = tallied_room(R"(["#######", "#./.q.#", "#.....#", "#@p.d.#", "#######"])",
                                    R"(q = { creature = "pane", facing = "se" })");
    const Measures thrice = measures_after(three, {"spark e"});
    REQUIRE(thrice.damage.all > twice.damage.all);
    CHECK(thrice.damage.long_routed == thrice.damage.all);
}

TEST_CASE("a foe's shot that a pane sends into a foe is captured, and what the hero suffers is not counted") {
    const std::string map = R"(["#######", "#.....#", "#@.p..#", "#.....#", "#..d..#", "#######"])";
    Simulation captured = tallied_room(map);
    test::play(captured, "shoot 5,2 1,2 faction=horde");
    const Measures taken = measures_after(captured, {"wait", "wait"});
    REQUIRE(taken.damage.all > 0);
    CHECK(taken.damage.captured == taken.damage.all);
    CHECK(taken.damage.routed == taken.damage.all);

    Simulation struck = tallied_room(map);
    test::play(struck, "shoot 2,2 1,2 faction=horde");
    const Measures suffered = measures_after(struck, {"wait"});
    const Health& health = struck.world().get<Health>(struck.world().resource<Party>().hero);
    REQUIRE(health.hull < health.max_hull);
    CHECK(suffered.damage.all == 0);
}

TEST_CASE("a bomber's blast counts with the shot that killed it") {
    const std::string bomber = R"(b = { creature = "bomber", hull = 1 })";
    Simulation bent = tallied_room(R"(["#####", "#.bd#", "#...#", "#...#", "#@p.#", "#####"])", bomber);
    const Measures routed = measures_after(bent, {"spark e"});
    REQUIRE(routed.damage.all > 1);
    CHECK(routed.damage.routed == routed.damage.all);

    Simulation straight = tallied_room(R"(["#####", "#.bd#", "#...#", "#...#", "#.@.#", "#####"])", bomber);
    const Measures direct = measures_after(straight, {"spark n"});
    REQUIRE(direct.damage.all == routed.damage.all);
    CHECK(direct.damage.routed == 0);
}

TEST_CASE("a spark that hits nothing counts as a wait") {
    Simulation simulation = tallied_room(R"(["#######", "#.....#", "#@..d.#", "#.....#", "#######"])");
    const Measures measures = measures_after(simulation, {"spark e", "spark n", "spark n", "move n"});
    CHECK(measures.count(Action::spark) == 1);
    CHECK(measures.count(Action::wait) == 2);
    CHECK(measures.count(Action::move) == 1);
    CHECK(measures.turns() == 4);
}

TEST_CASE("an adjustment counts only if it changes the forecast of a shot") {
    const Simulation room = tallied_room(R"(["#######", "#..d..#", "#.....#", "#@....#", "#######"])");
    const auto adjusted_turns = [&](std::initializer_list<std::string_view> inputs) {
        Simulation simulation = room;
        return measures_after(simulation, inputs).adjusted_turns;
    };
    CHECK(adjusted_turns({"adjust place 3,3 ne", "spark e"}) == 1);
    CHECK(adjusted_turns({"adjust place 3,3 ne", "wait"}) == 0);
    CHECK(adjusted_turns({"adjust place 2,1 ne", "spark e"}) == 0);
    CHECK(adjusted_turns({"adjust place 3,3 ne", "adjust undo", "spark e"}) == 0);
}

TEST_CASE("what is free in the set-up is neither a turn nor an adjustment") {
    Simulation simulation =
        tallied_room(R"(["#######", "#..d..#", "#.....#", "#@....#", "#######"])", "", "set_up = true");
    const Measures measures =
        measures_after(simulation, {"adjust place 3,3 ne", "move e", "summon vane 1,1", "spark e"});
    REQUIRE(measures.damage.routed > 0);
    CHECK(measures.turns() == 1);
    CHECK(measures.adjusted_turns == 0);
}

} // namespace
} // namespace carom
