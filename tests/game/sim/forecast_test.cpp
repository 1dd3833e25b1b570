#include "game/model/resources.hpp"
#include "game/sim/forecast.hpp"
#include "game/words/input_words.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <algorithm>

namespace carom {
namespace {

using test::all_of_kind;
using test::base_content;

// Forecasts a turn and then plays it. Returns whether dice were rolled.
bool play_as_forecast(Forecaster& forecaster, Simulation& simulation, const Intent& intent) {
    const Forecast forecast = forecaster.forecast(simulation, intent);
    simulation.clear_events();
    REQUIRE_FALSE(simulation.play(intent));
    REQUIRE(forecast.matches(simulation.events()));
    if (forecast.unknown_from) {
        REQUIRE(forecast.events.back().type() == event::Rolled::type);
        return true;
    }
    REQUIRE(forecast.events.size() == simulation.events().size());
    // The drawn path of a shot that is still flying ends where the shot is.
    std::size_t flying = 0;
    for (const ShotPath& path : forecast.paths) {
        const Flight* flight = simulation.world().find<Flight>(path.shot);
        REQUIRE(path.end.has_value() == (flight == nullptr));
        if (flight != nullptr) {
            REQUIRE(path.vertices.back().at == flight->ray.position());
            ++flying;
        }
    }
    REQUIRE(flying == simulation.world().count<Flight>());
    return false;
}

TEST_CASE("the forecast equals the outcome, and changes nothing, on every turn of random fights") {
    Forecaster forecaster;
    int rolls = 0;
    for (std::uint64_t seed = 200; seed < 225; ++seed) {
        CAPTURE(seed);
        Random dice = Random::stream(seed, "inputs");
        Simulation simulation(base_content(), test::random_fight(seed));
        Simulation unwatched = simulation;
        for (int turn = 0; turn < 20; ++turn) {
            const Intent intent = test::random_intent(simulation, dice);
            rolls += static_cast<int>(play_as_forecast(forecaster, simulation, intent));
            REQUIRE_FALSE(unwatched.play(intent));
            REQUIRE(simulation.hash() == unwatched.hash());
        }
    }
    CHECK(rolls > 0);
}

TEST_CASE("the forecast equals the outcome for every item, zapped or thrown at every tile") {
    constexpr int width = 8;
    constexpr int height = 7;
    Forecaster forecaster;
    for (const ItemDef& item : base_content()->items) {
        const ItemId id = base_content()->items.id_of(item);
        Simulation start(base_content(), test::random_fight(id.index, width, height));
        test::play(start, "wait");
        while (start.check(Intent::throw_item(id, {width / 2, height / 2}))) {
            // Stunned.
            REQUIRE(start.now() < Tick{} + one_turn * 10);
            test::play(start, "wait");
        }
        int accepted = 0;
        Simulation simulation = start;
        for (int cell = 0; cell < width * height; ++cell) {
            const Tile tile{cell % width, cell / width};
            for (const Intent& intent : {Intent::zap(id, tile), Intent::throw_item(id, tile)}) {
                INFO(to_words(intent, *base_content(), {}));
                if (!start.check(intent)) {
                    simulation = start;
                    play_as_forecast(forecaster, simulation, intent);
                    ++accepted;
                }
            }
        }
        CHECK(accepted > width * height / 2);
    }
}

TEST_CASE("a forecast stops at the first roll, and is the same whatever the dice hold") {
    const auto room = [](int seed) {
        return test::simulation_from("seed = " + std::to_string(seed) + R"(
            map = '''
            @..o......
            ..........
            ..........
            '''
            legend = { "@" = { creature = "hero", items = ["teleport_away", "polymorph"] }, o = { creature = "orc" } }
        )");
    };
    for (const std::string_view wand : {"teleport_away", "polymorph"}) {
        CAPTURE(wand);
        const Intent zap = Intent::zap(base_content()->items.find(wand), {3, 0});
        Forecaster forecaster;
        Simulation first = room(0);
        const Forecast expected = forecaster.forecast(first, zap);
        const Simulation imagined = forecaster.future();
        REQUIRE(expected.unknown_from == Tile{3, 0});
        REQUIRE_FALSE(first.play(zap));

        bool outcomes_differ = false;
        for (int seed = 1; seed < 6; ++seed) {
            Simulation other = room(seed);
            CHECK(expected.matches(forecaster.forecast(other, zap).events));
            CHECK(std::ranges::equal(forecaster.future().events(), imagined.events(), same_event));
            CHECK(other.world().resource<Dice>().magic.draws == 0);
            REQUIRE_FALSE(other.play(zap));
            outcomes_differ =
                outcomes_differ || !std::ranges::equal(other.events(), first.events(), same_event);
        }
        CHECK(outcomes_differ);
    }
}

TEST_CASE("a forecast does not match another turn") {
    Simulation simulation = test::simulation_from(R"(
        map = ".@."
        legend = { "@" = { creature = "hero" } }
    )");
    const Forecast east = Forecaster().forecast(simulation, Intent::move(Direction::e));
    test::play(simulation, "move w");
    CHECK_FALSE(east.matches(simulation.events()));
}

TEST_CASE("the forecast says that a blaster cannot hurt a cruiser's hull") {
    Simulation simulation = test::simulation_from(R"(
        map = "@a.c"
        [legend]
        "@" = { creature = "hero" }
        a = { creature = "dummy", faction = "hero", weapon = "blaster" }
        c = { creature = "cruiser", shield = 0, ai = "none" }
    )");
    while (all_of_kind<event::Blocked>(Forecaster().forecast(simulation, Intent::wait()).events).empty()) {
        REQUIRE(simulation.now() < Tick{} + one_turn * 5);
        test::play(simulation, "wait");
    }
    test::play(simulation, "wait");
    CHECK_FALSE(all_of_kind<event::Blocked>(simulation.events()).empty());
    CHECK(all_of_kind<event::Wounded>(simulation.events()).empty());
}

TEST_CASE("the hero's tile and its neighbours are marked safe, wounding or fatal") {
    Simulation simulation = test::simulation_from(R"(
        map = '''
        .####
        @....
        .....
        '''
        legend = { "@" = { creature = "hero", hull = 20 } }
    )");
    test::play(simulation, "shoot 4,1 0,1 faction=horde damage=5");
    test::play(simulation, "shoot 4,2 0,2 faction=horde damage=20");
    Forecaster forecaster;
    const std::vector<TileSafety> tiles = neighbour_safety(forecaster, simulation);
    REQUIRE(tiles.size() == 5);
    constexpr std::array by_row{Safety::safe, Safety::wounds, Safety::fatal};
    for (const TileSafety& tile : tiles) {
        CHECK(tile.safety == by_row.at(static_cast<std::size_t>(tile.tile.y)));
    }
    CHECK(forecaster.forecast(simulation, Intent::move(Direction::s)).loses);
    CHECK_FALSE(forecaster.forecast(simulation, Intent::wait()).loses);
}

} // namespace
} // namespace carom
