#include "game/bots/bot.hpp"
#include "game/content/load_content.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/goals.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/routes.hpp"
#include "game/levels/start.hpp"
#include "game/rules/invariants.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <set>

namespace carom {
namespace {

const std::shared_ptr<const Content>& hardy_content() {
    static const auto content =
        test::content_with("creature.hero.hull = 100000\ncreature.lantern.hull = 100000");
    return content;
}

// The arena of this number, reached by its first route, with these goals in place of the route's.
Simulation arena_with_goals(std::string_view goal, std::string_view side_goal = {}, int arena = 2,
                            std::uint64_t seed = 1) {
    const Content& content = *hardy_content();
    ecs::World world = start_run(content, {.seed = seed});
    Run& run = world.resource<Run>();
    run.arena = arena - 1;
    run.route = roll_routes(content, seed, arena).front();
    run.route.goal = content.run->goals.find(goal);
    run.route.side_goal = content.run->goals.find(side_goal);
    enter_arena(world);
    return {hardy_content(), std::move(world)};
}

std::vector<Entity> all_that(const Simulation& room, bool CreatureDef::* flag, bool wanted = true) {
    std::vector<Entity> found;
    room.world().each<Creature>([&](Entity entity, const Creature& creature) {
        if (const CreatureDef& kind = room.content()[creature.kind];
            kind.role == Role::foe && kind.*flag == wanted) {
            found.push_back(entity);
        }
    });
    return found;
}

void remove_all(Simulation& room, const std::vector<Entity>& creatures) {
    for (const Entity creature : creatures) {
        REQUIRE(!room.submit(EditInput{EditKind::destroy, creature}));
    }
}

Phase phase_of(const Simulation& room) {
    return room.world().resource<Run>().phase;
}

int coin_of(const Simulation& room) {
    return room.world().resource<Purse>()[Resource::coin];
}

TEST_CASE("every goal sets out all of its pieces, soundly, in the rooms of every act") {
    for (const GoalDef& goal : hardy_content()->run->goals) {
        std::size_t pieces = 0;
        for (const GoalDef::Piece& piece : goal.pieces) {
            pieces += piece.count;
        }
        for (const int arena : {2, 6, 10}) {
            const Simulation room = arena_with_goals(goal.id, {}, arena, arena);
            CHECK_MESSAGE(all_that(room, &CreatureDef::fixture).size() == pieces, goal.id);
            CHECK(broken_invariant(room.world()).value_or("") == "");
        }
    }
}

TEST_CASE("killing does not win a room whose goal is unmet, and meeting the goal routs whoever is left") {
    Simulation room = arena_with_goals("break_the_seal");
    for (int turn = 0; turn < 8; ++turn) {
        remove_all(room, all_that(room, &CreatureDef::fixture, false));
        test::play(room, "wait");
    }
    REQUIRE(room.world().resource<Waves>().arrived == 9);
    REQUIRE(phase_of(room) == Phase::fight);
    REQUIRE(!all_that(room, &CreatureDef::fixture, false).empty());

    const GoalDef& goal = room.content().run->goals[room.world().resource<Goals>().main.goal];
    const int coin = coin_of(room);
    test::play(room, "set world Goals.main.done " + std::to_string(goal.needs));
    test::play(room, "wait");
    CHECK(phase_of(room) == Phase::cleared);
    CHECK(all_that(room, &CreatureDef::fixture, false).empty());
    CHECK(coin_of(room) == coin + goal.coin + room.content().run->figures.terms.income);
}

TEST_CASE("a straggler does not hold a room, but two do, and so does one sound shooter") {
    const auto waves_after = [](std::string_view kind, int count, std::string_view hull = {}) {
        Simulation room = arena_with_goals({});
        const std::vector<Entity> foes = all_that(room, &CreatureDef::fixture, false);
        REQUIRE(std::ssize(foes) >= count);
        std::vector<Tile> tiles;
        std::ranges::transform(foes, std::back_inserter(tiles),
                               [&](Entity foe) { return room.world().get<Body>(foe).tile; });
        remove_all(room, foes);
        for (const Tile tile : std::span(tiles).first(static_cast<std::size_t>(count))) {
            REQUIRE(!room.submit(PlaceInput{tile, room.content().creatures.find(kind)}));
        }
        if (!hull.empty()) {
            test::play(room, "set foe Health.hull " + std::string(hull),
                       {{"foe", all_that(room, &CreatureDef::fixture, false).front()}});
        }
        test::play(room, "wait");
        return room.world().resource<Waves>().arrived;
    };
    CHECK(waves_after("orc", 1) == 2);
    CHECK(waves_after("orc", 2) == 1);
    CHECK(waves_after("slinger", 1) == 1);
    CHECK(waves_after("slinger", 1, "6") == 2);
    CHECK(waves_after("warlord", 1, "12") == 1);
}

TEST_CASE("holding out wins on the last of its turns, and no sooner") {
    Simulation room = arena_with_goals("hold_out");
    const int needs = room.content().run->goals[room.world().resource<Goals>().main.goal].needs;
    test::play(room, "wait " + std::to_string(needs - 1));
    REQUIRE(phase_of(room) == Phase::fight);
    test::play(room, "wait");
    CHECK(phase_of(room) == Phase::cleared);
}

TEST_CASE("a boss's room ends with the boss, though others are left") {
    Simulation room = arena_with_goals("slay", {}, 4);
    test::play(room, "wait");
    REQUIRE(all_that(room, &CreatureDef::boss).size() == 1);
    REQUIRE(phase_of(room) == Phase::fight);
    remove_all(room, all_that(room, &CreatureDef::boss));
    REQUIRE(!all_that(room, &CreatureDef::boss, false).empty());
    test::play(room, "wait");
    CHECK(phase_of(room) == Phase::cleared);
}

TEST_CASE("a side goal pays unless it was spoiled") {
    const auto pay = [](bool hurt) {
        Simulation room = arena_with_goals({}, "spotless");
        if (hurt) {
            REQUIRE(!room.submit(HitInput{room.world().resource<Party>().lantern,
                                          {{room.content().rules.plain_damage, Fixed(1)}}}));
        }
        const int coin = coin_of(room);
        for (int turn = 0; turn < 10 && phase_of(room) == Phase::fight; ++turn) {
            remove_all(room, all_that(room, &CreatureDef::fixture, false));
            test::play(room, "wait");
        }
        REQUIRE(phase_of(room) == Phase::cleared);
        return coin_of(room) - coin - room.content().run->figures.terms.income;
    };
    const RunContent& tables = *hardy_content()->run;
    CHECK(pay(false) == tables.goals[tables.goals.find("spotless")].coin);
    CHECK(pay(true) == 0);
}

TEST_CASE("a goal's laws end with its room") {
    const LawId law = hardy_content()->laws.find("gathering");
    ecs::World world = arena_with_goals("gather_shots").world();
    REQUIRE(world.resource<Laws>().in_force.contains(law));
    const std::size_t in_force = world.resource<Laws>().in_force.size();
    world.resource<Run>().route.goal = {};
    enter_arena(world);
    CHECK_FALSE(world.resource<Laws>().in_force.contains(law));
    CHECK(world.resource<Laws>().in_force.size() == in_force - 1);
}

TEST_CASE("a fork always has a plain fight, and each boss of a pool that two mods added to comes up") {
    Sources sources = test::base_sources();
    for (const std::string id : {"one", "two"}) {
        sources =
            with_text(sources, id + ".toml",
                      "creature." + id + ".extends = 'warlord'\nact.cellars.bosses = ['+', '" + id + "']");
    }
    const auto content = load_content(sources);
    std::set<std::string> bosses;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        bosses.insert((*content)[roll_routes(*content, seed, 4).front().boss].id);
        const std::vector<Route> fork = roll_routes(*content, seed, 2);
        CHECK((!fork[0].goal && fork[1].goal && fork[1].goal != fork[2].goal));
    }
    CHECK(bosses == std::set<std::string>{"one", "two", "rat_king_enthroned", "warlord"});
}

TEST_CASE("a called wave comes as the turn ends, and then pays for each turn saved") {
    Simulation room = arena_with_goals({});
    const int turns_away = coming_wave(room.world())->turns;
    REQUIRE(turns_away > 2);
    const int coin = coin_of(room);
    test::play(room, "call_wave");
    CHECK(coin_of(room) == coin);
    CHECK(check_choice(room.world(), {ChoiceKind::call_wave}).has_value());
    test::play(room, "wait");
    CHECK(room.world().resource<Waves>().arrived == 2);
    CHECK(coin_of(room) == coin + ((turns_away - 1) * room.content().run->figures.call_coin));
}

TEST_CASE("a wave that is called on the winning turn never comes, and pays nothing") {
    const auto coin_after = [](bool calls) {
        Simulation room = arena_with_goals("break_the_seal");
        test::play(room, "set world Goals.main.done 6");
        if (calls) {
            test::play(room, "call_wave");
        }
        test::play(room, "wait");
        REQUIRE(phase_of(room) == Phase::cleared);
        return coin_of(room);
    };
    CHECK(coin_after(true) == coin_after(false));
}

TEST_CASE("every coin that a run gains has an event that says why") {
    std::set<Earning> reasons;
    const std::unique_ptr<Bot> bot = make_bot("random");
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        CAPTURE(seed);
        Simulation run(hardy_content(), start_run(*hardy_content(), {.seed = seed}));
        while (run.world().resource<Run>().arena < 6 && !run.world().resource<Run>().over()) {
            remove_all(run, all_that(run, &CreatureDef::fixture, false));
            test::play(run, "set world Goals.main.done 99");
            const Input input = bot->decide(run);
            int coin = coin_of(run);
            if (const auto* choice = std::get_if<Choice>(&input);
                choice != nullptr && choice->kind == ChoiceKind::buy) {
                coin -= run.world().resource<Run>().wares.at(choice->index).price;
            }
            run.clear_events();
            REQUIRE_FALSE(run.play(input));
            for (const Event& event : run.events()) {
                if (const auto* grant = event.as<event::Granted>();
                    grant != nullptr && grant->resource == Resource::coin) {
                    coin += grant->amount;
                    reasons.insert(grant->why);
                } else if (const auto* reward = event.as<event::Rewarded>()) {
                    coin += reward->coin;
                }
            }
            REQUIRE(coin == coin_of(run));
        }
    }
    for (const Earning why : {Earning::victory, Earning::goal, Earning::side_goal, Earning::route}) {
        CHECK(reasons.contains(why));
    }
}

} // namespace
} // namespace carom
