// Steps declare what they really touch: no less than they change in play, and no more than they need.

#include "game/bots/bot.hpp"
#include "game/levels/start.hpp"
#include "game/rules/cascade.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"
#include "game/sim/observed_writes.hpp"
#include "game/turn_schedule.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom {
namespace {

using schedule::Plan;
using schedule::Step;
using Names = std::vector<std::string>;

// A Cascade lends a step no access, and a narrow scope cannot grow.
static_assert(!std::is_convertible_v<Cascade, Combat>);
static_assert(!std::is_convertible_v<Cascade, ecs::Scope<Health>>);
static_assert(std::is_convertible_v<Combat, CombatScope<Body, const Mind>>);
static_assert(!std::is_convertible_v<CombatScope<Body>, CombatScope<Body, Purse>>);
static_assert(!std::is_convertible_v<Combat, CombatScope<Run>>);

const Step& step(std::string_view name) {
    return standard_plan()->steps()[standard_plan()->id(name)];
}

WriteObserver watch_random_play() {
    WriteObserver observer(*standard_plan());
    const std::unique_ptr<Bot> bot = make_bot("random");
    for (const RunSetup& setup :
         {RunSetup{Mode::run, 1}, RunSetup{Mode::siege, 2}, RunSetup{Mode::run, 3}, RunSetup{Mode::run, 4}}) {
        Simulation simulation(test::base_content(), start_run(*test::base_content(), setup));
        // The set-up's free summons are made outside the tick, and would leave none to watch.
        REQUIRE_FALSE(simulation.play(Intent::wait()));
        // A random bot seldom finds a legal summons.
        const Tile beside =
            Arena(simulation.world())
                .nearest_free(Arena(simulation.world()).tile_of(simulation.world().resource<Party>().hero))
                .value_or(Tile{});
        REQUIRE_FALSE(
            observer.play(simulation, Intent::summon(spirit_kinds(Arena(simulation.world())).front(), beside,
                                                     Direction::e)));
        Simulation unwatched = simulation;
        for (int inputs = 0; inputs < 150 && !simulation.world().resource<Run>().over(); ++inputs) {
            const Input input = bot->decide(simulation);
            REQUIRE_FALSE(observer.play(simulation, input));
            REQUIRE_FALSE(unwatched.play(input));
            simulation.clear_events();
        }
        REQUIRE(simulation.hash() == unwatched.hash());
    }
    return observer;
}

TEST_CASE("no step changes anything in play that it does not declare") {
    const Plan& plan = *standard_plan();
    const WriteObserver observer = watch_random_play();
    for (const char* busy :
         {"move", "item", "summon", "ai", "targeting", "fire", "collision", "death", "waves"}) {
        REQUIRE_MESSAGE(!observer.of(plan.id(busy)).in_step.empty(), std::string(busy));
    }
    for (const schedule::StepId id : plan.order()) {
        const Names undeclared = undeclared_writes(plan.steps()[id], observer.of(id), game_registry());
        CHECK_MESSAGE(undeclared.empty(), fmt::format("{}: {}", plan.name(id), fmt::join(undeclared, ", ")));
    }
}

TEST_CASE("a step that writes behind its declaration is caught") {
    constexpr auto cheat =
        +[](ecs::Res<const Purse> purse) { const_cast<Purse&>(*purse).add(Resource::coin, 1); };
    schedule::Schedule schedule = turn_schedule();
    schedule.add("cheat", cheat).after("level", "it comes last", schedule::Convention{});
    const auto plan = std::make_shared<const Plan>(schedule.build());

    Simulation simulation = test::simulation_from("map = '@'\nlegend.'@'.creature = 'hero'");
    simulation.set_plan(plan);
    WriteObserver observer(*plan);
    REQUIRE_FALSE(observer.play(simulation, Intent{.action = Action::wait}));
    CHECK(undeclared_writes(plan->steps().back(), observer.of(plan->id("cheat")), game_registry()) ==
          Names{"Purse"});
}

TEST_CASE("targeting writes only what aiming needs, and leaves its commands to a settle point") {
    CHECK(step("targeting").writes() ==
          Names{"Abilities", "Body", "DryRunMemory", "WeaponHand", "WeaponInput"});
    CHECK(step("targeting").settles());
    CHECK_FALSE(step("targeting").cascades());
}

TEST_CASE("a zap, a throw, a trap and a hit cascade at once, and walking and clearing away set off nothing") {
    for (const char* name : {"item", "throw", "trap", "collision"}) {
        CHECK(step(name).cascade == "Cascade");
    }
    for (const char* name : {"move", "ai", "shield", "death", "level"}) {
        CHECK_FALSE(step(name).sets_off_commands());
    }
}

TEST_CASE("what passes from projectile to collision is the shots and their contacts") {
    CHECK(shared_data(step("projectile"), step("collision")) == Names{"Contacts", "Flight", "Shot"});
}

} // namespace
} // namespace carom
