// The rules that a scenario's expectations cannot see: traces, causes, meters and whole components.

#include "engine/ecs/inspect.hpp"
#include "engine/reflect/compare.hpp"
#include "game/model/resources.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"

#include <algorithm>

namespace carom {
namespace {

using test::actor;
using test::all_of_kind;

// The scenario with its inputs played, and traced.
Simulation played(const Scenario& scenario) {
    Simulation simulation = scenario.start;
    simulation.set_tracing(true);
    for (const ScriptLine& line : scenario.inputs) {
        test::play(simulation, line.words, scenario.cast);
    }
    return simulation;
}

TEST_CASE("a traced FoeFinder keeps each candidate, and why it was rejected") {
    const Scenario scenario = test::scenario_from(R"(
        map = '''
        ..w.......
        ..#.......
        @hA..c.o.f
        '''
        [content.weapon.bow]
        range = 6
        speed = 8
        [legend]
        "@" = { creature = "hero" }
        A = { creature = "archer", weapon = "bow" }
        w = { creature = "dummy" }
        h = { creature = "dummy", statuses = ["burrowed"] }
        c = { creature = "dummy" }
        o = { creature = "dummy" }
        f = { creature = "dummy" }
    )");
    Simulation simulation = scenario.start;
    Simulation untraced = scenario.start;
    simulation.set_tracing(true);
    simulation.tick();
    untraced.tick();
    CHECK(untraced.trace().notes.empty());
    CHECK(untraced.hash() == simulation.hash());

    REQUIRE(test::traced<SearchTrace>(simulation).size() == 1);
    const SearchTrace search = test::traced<SearchTrace>(simulation).front();
    CHECK(search.attacker.entity == actor(scenario, "A"));
    CHECK(search.foe == actor(scenario, "c"));
    std::vector<std::pair<Entity, Verdict>> verdicts;
    verdicts.reserve(search.candidates.size());
    for (const SearchTrace::Candidate& candidate : search.candidates) {
        verdicts.emplace_back(candidate.who.entity, candidate.verdict);
    }
    // `f` is out of range, so it was never a candidate.
    const std::vector<std::pair<Entity, Verdict>> expected{{actor(scenario, "w"), Verdict::no_clear_line},
                                                           {actor(scenario, "@"), Verdict::not_an_enemy},
                                                           {actor(scenario, "h"), Verdict::hidden},
                                                           {actor(scenario, "c"), Verdict::chosen},
                                                           {actor(scenario, "o"), Verdict::outranked}};
    CHECK(std::ranges::is_permutation(verdicts, expected));
}

TEST_CASE("an Assault runs its seven steps in order, and only then its commands") {
    const Scenario scenario = test::scenario_from(R"(
        map = "ab"
        inputs = ["hit b physical=10 by=a", "hit b physical=90 by=a"]
        [content.ability.witness]
        on_hurt.effects = [{ do = "grant", resource = "coin", amount = 7 }]
        on_dealt.effects = [{ do = "grant", resource = "coin", amount = 6 }]
        on_kill.effects = [{ do = "grant", resource = "coin", amount = 5 }]
        on_death.effects = [{ do = "grant", resource = "coin", amount = 5 }]
        on_struck.effects = [{ do = "grant", resource = "coin", amount = 3 }]
        on_hit.effects = [{ do = "grant", resource = "coin", amount = 2 }]
        [legend]
        a = { creature = "dummy", hooks = ["witness"] }
        b = { creature = "dummy", hooks = ["witness"] }
    )");
    const Simulation simulation = played(scenario);
    const Entity a = actor(scenario, "a");
    const Entity b = actor(scenario, "b");
    using Steps = std::vector<std::pair<HookPoint, Entity>>;
    const auto steps_of = [&](std::size_t assault) {
        Steps steps;
        std::size_t begun = 0;
        for (const Note& note : simulation.trace().notes) {
            begun += note.is<AssaultTrace>() ? 1 : 0;
            if (const auto* hook = note.as<HookTrace>(); hook != nullptr && begun == assault + 1) {
                steps.emplace_back(hook->point, hook->owner.entity);
            }
        }
        return steps;
    };
    using enum HookPoint;
    CHECK(steps_of(0) == Steps{{on_hit, a}, {on_struck, b}, {on_dealt, a}, {on_hurt, b}});
    CHECK(steps_of(1) == Steps{{on_hit, a}, {on_struck, b}, {on_death, b}, {on_kill, a}, {on_dealt, a}});

    // Each hook's grant is the number of its step.
    std::string story;
    for (const Event& event : simulation.events()) {
        const auto* grant = event.as<event::Granted>();
        story += (grant != nullptr ? std::to_string(grant->amount) : std::string(event.type())) + " ";
    }
    CHECK(story == "damage 2 3 6 7 damage kill reward animation 2 3 5 5 6 ");
}

TEST_CASE("passing the cap on event waves is logged with its chain of causes") {
    const Scenario scenario = test::scenario_from(R"(
        map = "ab"
        inputs = ["hit b physical=1 by=a"]
        [content.ability.tit]
        on_hurt.effects = [{ do = "damage", target = "other", kind = "physical", amount = 1 }]
        [content.ability.tat]
        on_hurt.effects = [{ do = "damage", target = "other", kind = "physical", amount = 1 }]
        [legend]
        a = { creature = "dummy", hooks = ["tat"] }
        b = { creature = "dummy", hooks = ["tit"] }
    )");
    const Simulation simulation = played(scenario);
    CHECK(all_of_kind<event::Wounded>(simulation.events()).size() == 1 + 8);
    const std::vector<event::Overflowed> overflows = all_of_kind<event::Overflowed>(simulation.events());
    REQUIRE(overflows.size() == 1);
    CHECK(overflows[0].limit == event::Limit::event_waves);
    REQUIRE(overflows[0].chain.size() == 9);
    for (std::size_t wave = 0; wave < 9; ++wave) {
        CHECK(simulation.content()[overflows[0].chain[wave]].id ==
              (wave % 2 == 0 ? "ability:tit" : "ability:tat"));
    }
}

TEST_CASE("instant shots that set each other off are stopped, and that is logged") {
    const Simulation simulation = played(test::scenario_from(R"(
        map = "a.."
        inputs = ["hit a physical=1"]
        [content.ability.twitch]
        on_hurt.effects = [{ do = "shoot", weapon = "recoil" }]
        [content.weapon.recoil]
        style = "instant"
        range = 1
        on_expire.effects = [{ do = "damage", target = "self", kind = "physical", amount = 1 }]
        [legend]
        a = { creature = "dummy", hull = 1000000, hooks = ["twitch"] }
    )"));
    CHECK(all_of_kind<event::Overflowed>(simulation.events()).size() == 1);
    CHECK(simulation.world().count<Flight>() == 0);
}

TEST_CASE("a queued command never reaches the entity that took over its target's slot") {
    const Scenario scenario = test::scenario_from(R"(
        map = "a."
        inputs = ["hit a physical=1"]
        [content.ability.moult]
        on_hurt.effects = [
          { do = "despawn" },
          { do = "spawn", creature = "dummy" },
          { do = "damage", kind = "physical", amount = 50 },
        ]
        [legend]
        a = { creature = "dummy", hooks = ["moult"] }
    )");
    const Simulation simulation = played(scenario);
    const Entity heir = all_of_kind<event::Spawned>(simulation.events()).at(0).who.entity;
    REQUIRE(heir.index == actor(scenario, "a").index);
    CHECK(simulation.world().get<Health>(heir).hull == Fixed(100));
    CHECK_FALSE(simulation.world().alive(actor(scenario, "a")));
}

TEST_CASE("a death records its cause: combat with its killer, the environment, or its own hand") {
    const Scenario scenario = test::scenario_from(R"(
        map = "@.t.abc"
        inputs = ["hit a physical=100 by=b", "throw dagger 2,0", "hit c physical=1"]
        [content.ability.fuse]
        on_hurt.effects = [{ do = "self_destruct" }]
        [content.throwable.dagger]
        on_use.effects = [{ do = "damage", kind = "physical", amount = 1 }]
        [legend]
        "@" = { creature = "hero", items = ["dagger"] }
        t = { creature = "dummy", hull = 2, trap = "spike" }
        a = { creature = "dummy" }
        b = { creature = "dummy" }
        c = { creature = "dummy", hooks = ["fuse"] }
    )");
    const std::vector<event::Killed> kills = all_of_kind<event::Killed>(played(scenario).events());
    REQUIRE(kills.size() == 3);
    CHECK(kills[0].death == DeathCause::combat);
    CHECK(kills[0].killer.owner == actor(scenario, "b"));
    CHECK(kills[1].death == DeathCause::environment);
    CHECK(kills[2].death == DeathCause::self_destruct);
}

TEST_CASE("meters keep hits, statuses and overkill apart by source, after the source has gone") {
    const Scenario scenario = test::scenario_from(R"(
        map = "@ab"
        inputs = ["hit b physical=10 by=a", "hit a physical=130", "wait 4"]
        [content.ability.fangs]
        on_hit.effects = [{ do = "status", status = "poison" }]
        [legend]
        "@" = { creature = "hero" }
        a = { creature = "orc", hull = 100, hooks = ["fangs"] }
        b = { creature = "dummy", hull = 22 }
    )");
    const Simulation simulation = played(scenario);
    const Meters& meters = simulation.world().resource<Meters>();
    const auto meter = [&](std::string_view creature, std::string_view origin) {
        const auto row = std::ranges::find_if(meters.rows, [&](const Meter& one) {
            return one.creature == simulation.content().creatures.find(creature) &&
                   simulation.content()[one.origin].id == origin;
        });
        REQUIRE(row != meters.rows.end());
        return std::array{row->hits, row->statuses, row->overkill};
    };
    CHECK(meters.rows.size() == 3);
    CHECK(meter("orc", "weapon:console") == std::array{Fixed(10), Fixed(), Fixed()});
    // Three pulses of 5 finish the 12 hull that was left.
    CHECK(meter("orc", "status:poison") == std::array{Fixed(), Fixed(12), Fixed(3)});
    CHECK(meter("", "weapon:console") == std::array{Fixed(100), Fixed(), Fixed(30)});
    CHECK(meters.per_turn(Fixed(10), simulation.now()) == Fixed::ratio(5, 2));
    CHECK(all_of_kind<event::Killed>(simulation.events()).back().killer.owner == actor(scenario, "a"));
}

TEST_CASE("a polymorphed creature equals a fresh one, but for its handle, side, place and fraction of hull") {
    for (int seed = 0; seed < 20; ++seed) {
        const Scenario scenario = test::scenario_from("seed = " + std::to_string(seed) + R"(
            map = "@.f."
            [legend]
            "@" = { creature = "hero", items = ["polymorph"] }
            [legend.f]
            creature = "destroyer"
            faction = "neutral"
            facing = "n"
            hull = 50
            max_hull = 200
            resist = { fire = 1 }
            hooks = ["thorns"]
            runes = ["pierce"]
            statuses = ["haste"]
        )");
        Simulation simulation = scenario.start;
        REQUIRE_FALSE(simulation.submit(Intent::zap(simulation.content().items.find("polymorph"), {2, 0})));
        while (all_of_kind<event::Polymorphed>(simulation.events()).empty()) {
            REQUIRE(simulation.now() == Tick{});
            simulation.step();
        }
        ecs::World world = simulation.world();
        const Entity changed = actor(scenario, "f");
        const CreatureId kind = world.get<Creature>(changed).kind;
        CAPTURE(simulation.content()[kind].id);
        const Entity fresh = place_creature(world, kind, {3, 0});
        const SideId neutral = simulation.content().sides.find("neutral");
        world.get<Creature>(fresh) = {kind, neutral, neutral};
        world.get<Body>(fresh) = {{2, 0}, Direction::n};
        world.get<Health>(fresh).hull = rounded(world.get<Health>(fresh).hull * Fixed::ratio(1, 4));
        CHECK(std::ranges::equal(ecs::components(world, changed), ecs::components(world, fresh),
                                 [](auto a, auto b) { return a.type == b.type && reflect::equal(a, b); }));
    }
}

} // namespace
} // namespace carom
