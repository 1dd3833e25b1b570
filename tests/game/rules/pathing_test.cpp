// Choosing a step, in rooms of standing dummies.

#include "game/rules/pathing.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"

namespace carom {
namespace {

// `#` is a wall, `~` a chasm and `d` a dummy.
ecs::World room(const std::vector<std::string>& rows) {
    Map map{.width = static_cast<int>(rows[0].size()), .height = static_cast<int>(rows.size())};
    for (const std::string& row : rows) {
        for (const char cell : row) {
            map.cells.push_back(cell == '#' ? Terrain::wall
                                            : (cell == '~' ? Terrain::chasm : Terrain::floor));
        }
    }
    ecs::World world = make_world(*test::base_content());
    reset_arena(world, map);
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (rows[y][x] == 'd') {
                REQUIRE(place_creature(world, test::base_content()->creatures.find("dummy"), {x, y}));
            }
        }
    }
    return world;
}

FlowField field_to(const Arena& arena, Tile goal) {
    FlowField field;
    update_flow_field(field, arena, goal);
    return field;
}

TEST_CASE("a flow field counts steps round walls and chasms, and through bodies") {
    const ecs::World world = room({".#.#.", ".~.#.", ".d.#."});
    const Arena arena(world);
    const FlowField field = field_to(arena, {0, 0});
    CHECK(field.cost[arena.map().index({1, 2})] == 2);
    CHECK(field.cost[arena.map().index({2, 0})] == 4);
    CHECK(field.cost[arena.map().index({4, 0})] == FlowField::unreachable);
    CHECK_FALSE(step_along(field, arena, {4, 0}));
}

TEST_CASE("a marcher stops beside its goal, and steps sideways when a crowd is in its way") {
    const ecs::World world = room({"..d.", "..d.", "..d."});
    const Arena arena(world);
    const FlowField field = field_to(arena, {0, 1});
    CHECK_FALSE(step_along(field, arena, {1, 1}));
    CHECK(step_along(field, arena, {3, 0}) == Tile{3, 1});
}

TEST_CASE("a pursuer goes round bodies if it can, and else queues behind them") {
    const ecs::World loop = room({"..d..", ".###.", "....."});
    CHECK(step_toward(Arena(loop), {3, 0}, {0, 0}).step == Tile{4, 1});

    const ecs::World corridor = room({"..d.."});
    CHECK(step_toward(Arena(corridor), {4, 0}, {0, 0}).step == Tile{3, 0});
    const Pursuit queued = step_toward(Arena(corridor), {3, 0}, {0, 0});
    CHECK(queued.reachable);
    CHECK_FALSE(queued.step);
}

TEST_CASE("a goal beyond a chasm is unreachable") {
    const ecs::World world = room({"..~..", "..~.."});
    const Pursuit pursuit = step_toward(Arena(world), {4, 0}, {0, 0});
    CHECK_FALSE(pursuit.reachable);
    CHECK_FALSE(pursuit.step);
}

TEST_CASE("a step away gains the most distance, and there is none from a corner") {
    const ecs::World world = room({"...", "...", "..."});
    CHECK(step_away(Arena(world), {1, 1}, {0, 0}) == Tile{2, 2});
    CHECK_FALSE(step_away(Arena(world), {2, 2}, {1, 1}));
}

TEST_CASE("in random mazes every step of a pursuer is on a shortest way") {
    constexpr int side = 10;
    constexpr Tile goal{4, 4};
    Random random = Random::stream(1, "mazes");
    int detours = 0;
    for (int maze = 0; maze < 20; ++maze) {
        std::vector<std::string> rows(side, std::string(side, '.'));
        for (int wall = 0; wall < 60; ++wall) {
            const int y = random.below(side);
            rows[y][random.below(side)] = '#';
        }
        rows[goal.y][goal.x] = '.';
        const ecs::World world = room(rows);
        const Arena arena(world);
        const FlowField field = field_to(arena, goal);
        const auto cost = [&](Tile tile) { return field.cost[arena.map().index(tile)]; };
        arena.each_floor_within(goal, Fixed(side), [&](Tile from) {
            const Pursuit pursuit = step_toward(arena, from, goal);
            REQUIRE(pursuit.reachable == (cost(from) != FlowField::unreachable));
            if (pursuit.reachable && from != goal) {
                REQUIRE(pursuit.step);
                REQUIRE(adjacent(from, *pursuit.step));
                REQUIRE(cost(*pursuit.step) == cost(from) - 1);
                detours +=
                    cost(from) > std::max(std::abs(from.x - goal.x), std::abs(from.y - goal.y)) ? 1 : 0;
            }
        });
    }
    CHECK(detours > 50);
}

} // namespace
} // namespace carom
