// The player's aim is exact: a zap or a throw is over before anyone moves.
//
// Each test is a pattern to copy. It draws a room, plays one turn, and asserts its premise (the orc really
// did move) before its claim. Then it plays the same turn with the two steps swapped, to show that the claim
// rests on their order and on nothing else.

#include "game/model/components.hpp"
#include "schedule/plan.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"

namespace carom {
namespace {

constexpr Tile orc_was{5, 1};
constexpr Tile orc_steps_to{4, 1};

constexpr std::string_view corridor = R"(
    map = '''
    #######
    #@...o#
    #######
    '''
    [legend]
    "@" = { creature = "hero", items = ["slow", "dagger"] }
    o = { creature = "orc", hull = 1000 }
)";

// The orc, after one turn.
struct Orc {
    Tile tile;
    bool slowed = false;
    bool wounded = false;
};

Orc orc_after(std::string_view words, const schedule::Plan& order) {
    const Scenario room = test::scenario_from(corridor);
    Simulation simulation = room.start;
    simulation.set_plan(std::make_shared<const schedule::Plan>(order));
    test::play(simulation, words);

    const Entity orc = test::actor(room, "o");
    const ecs::World& world = simulation.world();
    REQUIRE(room.start.world().get<Body>(orc).tile == orc_was);
    const Statuses* statuses = world.find<Statuses>(orc);
    const StatusId slow = simulation.content().statuses.find("slow");
    return {.tile = world.get<Body>(orc).tile,
            .slowed = statuses != nullptr && statuses->stacks.find(&StatusStack::id, slow) != nullptr,
            .wounded = world.get<Health>(orc).hull < world.get<Health>(orc).max_hull};
}

TEST_CASE("a_zap_lands_on_the_tile_the_player_aimed_at_not_the_one_the_target_left") {
    // With `item` after `ai`, the zap finds an empty tile.
    const Orc orc = orc_after("zap slow 5,1", *standard_plan());
    REQUIRE(orc.tile == orc_steps_to);
    CHECK(orc.slowed);

    const Orc dodger = orc_after("zap slow 5,1", standard_plan()->swapped("item", "ai"));
    REQUIRE(dodger.tile == orc_steps_to);
    CHECK_FALSE(dodger.slowed);
}

TEST_CASE("a_throw_lands_where_the_floor_was_when_the_player_let_go") {
    constexpr std::string_view throw_at_the_floor = "throw dagger 4,1";

    const Orc orc = orc_after(throw_at_the_floor, *standard_plan());
    REQUIRE(orc.tile == orc_steps_to);
    CHECK_FALSE(orc.wounded);

    // With `throw` after `ai`, the dagger hits an orc that was not there to be aimed at.
    const Orc blunderer = orc_after(throw_at_the_floor, standard_plan()->swapped("throw", "ai"));
    REQUIRE(blunderer.tile == orc_steps_to);
    CHECK(blunderer.wounded);
}

} // namespace
} // namespace carom
