// Content that would go on for ever, or hold more than its lists can, logs an overflow, and play goes on.

#include "game/levels/start.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/budget.hpp"
#include "game/rules/invariants.hpp"
#include "game/rules/world_setup.hpp"
#include "game/sim/forecast.hpp"
#include "game/stress/stress.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"

#include <fmt/format.h>

#include <set>

namespace carom {
namespace {

using event::Limit;
using Limits = std::set<Limit>;

void note_limits(std::span<const Event> events, Limits& limits) {
    for (const event::Overflowed& overflow : test::all_of_kind<event::Overflowed>(events)) {
        CHECK_FALSE(overflow.chain.empty());
        limits.insert(overflow.limit);
    }
}

Limits limits_passed(const Simulation& simulation) {
    Limits limits;
    note_limits(simulation.events(), limits);
    return limits;
}

// A walled-in hero, and a slinger among ten dummies. All of the dummies have the ability `trial`.
Simulation room_with(std::string_view content) {
    return test::simulation_from(fmt::format(R"(
        map = '''
        ############
        #@#dddd....#
        ###ddd.....#
        #s.....k...#
        #..ddd.....#
        ############
        '''
        [legend]
        "@" = {{ creature = "hero" }}
        s = {{ creature = "slinger" }}
        k = {{ creature = "dummy", faction = "hero", hull = 1000000 }}
        d = {{ creature = "dummy", hooks = ["trial"] }}
        [content.ability.trial]
        {})",
                                             content));
}

// Waits, and requires that every tick stays sound and within the map's budget.
Limits limits_passed_in(Simulation simulation, int turns) {
    const Map map = simulation.world().resource<Map>();
    Limits limits;
    for (int turn = 0; turn < turns; ++turn) {
        REQUIRE_FALSE(simulation.submit(Intent::wait()));
        do {
            simulation.clear_events();
            simulation.tick();
            REQUIRE(simulation.world().count<Shot>() <= most_shots(map));
            REQUIRE(simulation.events().size() <= 2 * most_work(map));
            note_limits(simulation.events(), limits);
        } while (!simulation.hero_ready());
    }
    REQUIRE(broken_invariant(simulation.world()).value_or("") == "");
    return limits;
}

constexpr std::string_view echoes = R"(
    on_turn.effects = [{ do = "signal", signal = "alarm", radius = 9 }]
    on_signal.effects = [{ do = "signal", signal = "alarm", radius = 9 }]
)";

TEST_CASE("a shot that splits on each tick needs no limit, because a copy of a copy makes no more") {
    Simulation simulation = room_with(R"([content.weapon.sling]
        on_tick.effects = [{ do = "split", angles = [-15, 15] }])");
    test::play(simulation, "wait 3");
    CHECK(test::all_of_kind<event::Fired>(simulation.events()).size() > 6);
    CHECK(limits_passed(simulation).empty());
}

TEST_CASE("a shot that shoots on each tick fills the air, and no more") {
    const Simulation simulation = room_with(R"([content.weapon.sling]
        on_tick.effects = [{ do = "shoot", weapon = "sling", angles = [-15, 15] }])");
    CHECK(limits_passed_in(simulation, 3).contains(Limit::shots));
}

TEST_CASE("instant shots that set each other off end within the tick") {
    const Simulation simulation = room_with(R"(on_turn.effects = [{ do = "shoot", weapon = "wand_bolt" }]
        [content.weapon.wand_bolt]
        on_expire.effects = [{ do = "shoot", weapon = "wand_bolt", angles = [90, 180, 270] }])");
    CHECK_FALSE(limits_passed_in(simulation, 1).empty());
}

TEST_CASE("signals that answer signals use up the work of a tick, and the next tick has its own") {
    Simulation simulation = room_with(echoes);
    CHECK(limits_passed_in(simulation, 2).contains(Limit::commands));
    test::play(simulation, "wait");
    simulation.clear_events();
    test::play(simulation, "wait");
    CHECK(test::all_of_kind<event::Signalled>(simulation.events()).size() > 10);
}

TEST_CASE("in a busy tick every wound that lands runs all of its hooks") {
    Simulation simulation = room_with(std::string(echoes) + R"(
        on_hurt.effects = [{ do = "grant", resource = "coin", amount = 1 }]
        [content.ability.blast]
        on_turn.effects = [{ do = "damage", kind = "fire", amount = 1, radius = 9, affects = "foes" }]
        [content.creature.hero]
        abilities = ["blast"]
        [content.creature.lantern]
        abilities = ["blast"])");
    test::play(simulation, "place 10,4 creature=lantern");
    test::play(simulation, "wait 2");
    REQUIRE(limits_passed(simulation).contains(Limit::commands));
    const auto hurts_one_with_the_hook = [&](const event::Wounded& wound) {
        return simulation.content()[wound.who.creature].id == "dummy" &&
               wound.who.side != simulation.content().hero_side;
    };
    const auto wounds = std::ranges::count_if(test::all_of_kind<event::Wounded>(simulation.events()),
                                              hurts_one_with_the_hook);
    REQUIRE(wounds >= 20);
    CHECK(simulation.world().resource<Purse>()[Resource::coin] == wounds);
}

TEST_CASE("a forecast of a turn that runs away is cut short, and is true as far as it goes") {
    Simulation simulation = room_with(R"(
        on_turn.effects = [{ do = "shoot", weapon = "sling", angles = [0, 90, 180, 270] }]
        [content.weapon.sling]
        on_tick.effects = [{ do = "shoot", weapon = "sling", angles = [-90, 90] }, { do = "animate", animation = "smoke" }])");
    simulation.clear_events();
    const Forecast forecast = Forecaster().forecast(simulation, Intent::wait());
    REQUIRE(forecast.cut_short);
    test::play(simulation, "wait");
    CHECK(forecast.events.size() < simulation.events().size());
    CHECK(forecast.matches(simulation.events()));
}

TEST_CASE("a forecast does not wait for a hero who takes a thousand turns to act") {
    const Simulation simulation = room_with("[content.creature.hero]\npace = 12000");
    Forecaster forecaster;
    CHECK(forecaster.forecast(simulation, Intent::wait()).cut_short);
    CHECK(forecaster.future().now() <= Tick{} + one_turn * 20);
}

TEST_CASE("a run whose hero or lantern vanishes as it appears is lost") {
    for (const std::string_view member : {"hero", "lantern"}) {
        CAPTURE(member);
        const auto content = test::content_with(fmt::format(R"(
            ability.vanish.on_spawn.effects = [{{ do = "despawn", target = "self" }}]
            creature.{}.abilities = ["vanish"])",
                                                            member));
        Simulation simulation(content, start_run(*content, {}));
        REQUIRE(simulation.party_fallen());
        test::play(simulation, "wait");
        CHECK(simulation.world().resource<Run>().phase == Phase::lost);
    }
}

TEST_CASE("the stress battle stays within the budget of its map") {
    for (const Spread spread : {Spread::even, Spread::clumped}) {
        Simulation simulation = stress_battle(test::base_content(), 1000, spread);
        test::play(simulation, "wait 2");
        REQUIRE(simulation.world().count<Shot>() >= 5000);
        CHECK(limits_passed(simulation).empty());
    }
}

// A shot flies east through a row of vanes. Each gives it `runes_each` runes of its own, and each rune adds
// `damage` to it when it is turned.
Simulation shot_through_vanes(int vanes, int runes_each, const auto& damage) {
    std::string row;
    std::string legend;
    std::string runes;
    for (int vane = 0; vane < vanes; ++vane) {
        row += static_cast<char>('a' + vane);
        legend += fmt::format(R"({} = {{ creature = "vane", runes = [)", row.back());
        for (int rune = vane * runes_each; rune < (vane + 1) * runes_each; ++rune) {
            legend += fmt::format(R"("r{}", )", rune);
            runes += fmt::format("[content.damage_kind.k{0}]\n[content.rune.r{0}]\n"
                                 "on_turned.limit = 1\non_turned.effects = [{1}]\n",
                                 rune, damage(rune));
        }
        legend += "] }\n";
    }
    Simulation simulation = test::simulation_from(
        fmt::format("map = '.{}{}'\n[legend]\n{}{}", row, std::string(12, '.'), legend, runes));
    test::play(simulation, "shoot 0,0 1,0 speed=12");
    while (std::ssize(test::all_of_kind<event::Reflected>(simulation.events())) < vanes) {
        REQUIRE(simulation.world().count<Shot>() == 1);
        simulation.tick();
    }
    return simulation;
}

std::string more_damage(int /*rune*/) {
    return R"({ do = "increased", amount = 0.1 })";
}

std::string damage_of_its_own_kind(int rune) {
    return fmt::format(R"({{ do = "flat", kind = "k{}", amount = 1 }})", rune);
}

Shot only_shot(const Simulation& simulation) {
    Shot found;
    simulation.world().each<const Shot>([&](Entity, const Shot& shot) { found = shot; });
    return found;
}

TEST_CASE("a shot has room for the runes of the spark and five spirits with every socket filled") {
    CHECK(std::cmp_less_equal(6 * test::base_content()->run->figures.sockets, RuneList::capacity));
}

TEST_CASE("a shot takes the runes of sixteen turners, and a seventeenth is an overflow") {
    const Simulation sixteen = shot_through_vanes(16, 2, more_damage);
    CHECK(only_shot(sixteen).runes.size() == 32);
    CHECK(limits_passed(sixteen).empty());
    CHECK(limits_passed(shot_through_vanes(17, 1, more_damage)) == Limits{Limit::turners});
}

TEST_CASE("a thirty-third rune on a shot is an overflow") {
    CHECK(limits_passed(shot_through_vanes(11, 3, more_damage)) == Limits{Limit::runes});
}

TEST_CASE("a modifier that neither fits nor merges is an overflow") {
    CHECK(limits_passed(shot_through_vanes(7, 3, damage_of_its_own_kind)).empty());
    CHECK(limits_passed(shot_through_vanes(8, 3, damage_of_its_own_kind)) == Limits{Limit::modifiers});
}

TEST_CASE("a seventeenth ability on a creature is an overflow") {
    const Simulation room = room_with(""); // it owns the content
    ecs::World world = room.world();
    const auto overflows = [&] {
        return test::all_of_kind<event::Overflowed>(world.resource<EventLog>().events);
    };
    for (std::uint16_t ability = 0; ability < 17; ++ability) {
        REQUIRE(overflows().empty());
        grant_boon(world, {.role = Role::hero, .ability = {ability}});
    }
    REQUIRE(overflows().size() == 1);
    CHECK(overflows().front().limit == Limit::abilities);
}

} // namespace
} // namespace carom
