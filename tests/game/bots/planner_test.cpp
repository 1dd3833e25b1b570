#include "game/bots/bot.hpp"
#include "game/bots/responses.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/start.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace carom {
namespace {

// Each decision is a new bot's, so nothing here can rest on a memory. Returns the inputs, up to the action.
std::vector<Input> play_planned_turn(Simulation& simulation, std::string_view bot = "planner") {
    simulation.clear_events();
    std::vector<Input> inputs;
    for (const Tick began = simulation.now(); simulation.now() == began;) {
        REQUIRE(inputs.size() < 60);
        REQUIRE_FALSE(simulation.play(inputs.emplace_back(make_bot(bot)->decide(simulation))));
    }
    return inputs;
}

// The most turners behind any wound of the last turn, or -1 with no wound.
int most_turners(const Simulation& simulation) {
    int most = -1;
    for (const Event& event : simulation.events()) {
        if (const auto* wounded = event.as<event::Wounded>()) {
            most = std::max<int>(most, wounded->source.turners);
        }
    }
    return most;
}

TEST_CASE("the planner steps out of the way of a shot that would kill it") {
    Simulation simulation = test::simulation_from(R"(
        map = ["#######", "#.....#", "#....@#", "#.....#", "#######"]
        spirits = []
        legend."@" = { creature = "hero", hull = 5 }
    )");
    test::play(simulation, "shoot 1,2 5,2 faction=horde");
    Simulation waiting = simulation;
    test::play(waiting, "wait");
    REQUIRE(waiting.party_fallen());
    play_planned_turn(simulation);
    CHECK(!simulation.party_fallen());
}

TEST_CASE("the planner bends a shot that it cannot dodge into a foe") {
    Simulation simulation = test::simulation_from(R"(
        terms = "run"
        map = ["########", "#@.....#", "###.####", "###d####", "########"]
        spirits = []
        legend."@" = { creature = "hero", hull = 5 }
        legend.d = { creature = "dummy" }
    )");
    test::play(simulation, "shoot 6,1 1,1 faction=horde");
    Simulation waiting = simulation;
    test::play(waiting, "wait");
    REQUIRE(waiting.party_fallen());
    play_planned_turn(simulation);
    CHECK(!simulation.party_fallen());
    CHECK(std::ranges::any_of(simulation.events(), [](const Event& event) {
        return event.as<event::Wounded>() != nullptr && event.as<event::Wounded>()->source.captured;
    }));
}

TEST_CASE("the planner turns a room's mirror to reach a foe round a corner") {
    Simulation simulation = test::simulation_from(R"(
        terms = "run"
        panes = 0
        map = ["#####", "#@./#", "###.#", "###d#", "#####"]
        content.weapon.spark.range = 4 # too short to get there off the walls
        spirits = []
        legend."@" = { creature = "hero" }
        legend.d = { creature = "dummy" }
    )");
    Simulation unturned = simulation;
    play_planned_turn(unturned, "no-caroms");
    REQUIRE(most_turners(unturned) < 1);
    play_planned_turn(simulation);
    CHECK(most_turners(simulation) == 1);
}

TEST_CASE("the planner lengthens its machine over several turns against a foe that lasts") {
    Simulation simulation = test::simulation_from(R"(
        terms = "run"
        panes = 3
        map = ["#########", "#.......#", "#.......#", "#..@..d.#", "#.......#", "#.......#", "#########"]
        spirits = []
        content.rules.most_walls = 20 # with rebounds, each new pane can add a corner
        content.weapon.spark.runes = ["bounce"]
        legend."@" = { creature = "hero" }
        legend.d = { creature = "dummy", hull = 1000 }
    )");
    int longest = 0;
    for (int turn = 0; turn < 6; ++turn) {
        play_planned_turn(simulation);
        longest = std::max(longest, most_turners(simulation));
    }
    CHECK(longest == 3);
}

TEST_CASE("the planner finds out what a foe is proof against, and builds the shot that it takes") {
    Simulation simulation = test::simulation_from(R"(
        terms = "run"
        panes = 3
        map = ["#########", "#.......#", "#.......#", "#..@..d.#", "#.......#", "#.......#", "#########"]
        spirits = []
        legend."@" = { creature = "hero" }
        legend.d = { creature = "target" }
        content.creature.target = { side = "horde", hull = 20, boss = true, abilities = ["proof_below_x4"] }
    )");
    const Responses responses(simulation.world(), Arena(simulation.world()).body_at({6, 3}));
    CHECK(responses.to(3, false).share == 0);
    CHECK(responses.to(4, false).share == 1);
    for (int turn = 0; turn < 8 && most_turners(simulation) < 0; ++turn) {
        play_planned_turn(simulation);
    }
    CHECK(most_turners(simulation) == 3);
}

TEST_CASE("the planner walks to a last foe that no lane reaches") {
    Simulation simulation = test::simulation_from(R"(
        terms = "run"
        map = ["############", "#@.........#", "##########.#", "#..........#", "#.##########", "#.........d#", "############"]
        spirits = []
        legend."@" = { creature = "hero" }
        legend.d = { creature = "dummy", hull = 1 }
    )");
    int turns = 0;
    for (; turns < 40 && most_turners(simulation) < 0; ++turns) {
        play_planned_turn(simulation);
    }
    REQUIRE(turns > 5);
    CHECK(turns < 40);
}

TEST_CASE("every kit builds in the set-up, and the set-up ends") {
    const Content& content = *test::base_content();
    for (const KitDef& kit : content.run->kits) {
        for (const std::string_view bot : {"planner", "turtle"}) {
            CAPTURE(kit.id);
            CAPTURE(bot);
            const KitId id = content.run->kits.id_of(kit);
            Simulation simulation(test::base_content(),
                                  start_run(content, {.seed = id.index + 1U, .kit = id}));
            REQUIRE(simulation.setting_up());
            const std::vector<Input> inputs = play_planned_turn(simulation, bot);
            CHECK(!simulation.setting_up());
            CHECK(std::ranges::any_of(
                inputs, [](const Input& input) { return std::holds_alternative<Adjustment>(input); }));
        }
    }
}

TEST_CASE("the planner calls a wave only when little is left of the last") {
    const Content& content = *test::base_content();
    Simulation simulation(test::base_content(), start_run(content, {.seed = 3}));
    const auto calls = [](Simulation room) {
        REQUIRE(coin_for_calling(room.world()) > 0);
        return std::ranges::any_of(play_planned_turn(room), [](const Input& input) {
            return std::holds_alternative<Choice>(input) &&
                   std::get<Choice>(input).kind == ChoiceKind::call_wave;
        });
    };
    const auto with_foes_at = [&](Fixed hull, std::size_t kept) {
        ecs::World world = simulation.world();
        std::vector<Entity> foes;
        world.each<Creature, Health>([&](Entity foe, const Creature& creature, Health& health) {
            if (content[creature.kind].role == Role::foe) {
                health = {hull, hull};
                foes.push_back(foe);
            }
        });
        REQUIRE(foes.size() > 1);
        for (; foes.size() > kept; foes.pop_back()) {
            world.destroy(foes.back());
        }
        rebuild_indexes(world);
        return Simulation(test::base_content(), world);
    };
    CHECK(!calls(with_foes_at(Fixed(1000), 100)));
    CHECK(calls(with_foes_at(Fixed(1), 0)));
}

} // namespace
} // namespace carom
