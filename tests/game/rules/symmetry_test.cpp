// Aim never depends on direction: a mirrored or rotated room gives the mirrored or rotated flight.

#include "game/rules/arena.hpp"
#include "game/rules/world_setup.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/random_fight.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int side = 11;

// One of the eight ways to lay a square room on itself.
struct Symmetry {
    int bits = 0;

    Offset operator()(Offset offset) const {
        const Offset flipped{(bits & 1) != 0 ? -offset.x : offset.x, (bits & 2) != 0 ? -offset.y : offset.y};
        return (bits & 4) != 0 ? Offset{flipped.y, flipped.x} : flipped;
    }
    Tile operator()(Tile tile) const {
        constexpr Tile middle{side / 2, side / 2};
        return middle + (*this)(tile - middle);
    }
    Point operator()(Point point) const {
        constexpr int middle = side * units_per_tile / 2;
        const Offset moved = (*this)(Offset{point.x - middle, point.y - middle});
        return {middle + moved.x, middle + moved.y};
    }
    Terrain operator()(Terrain terrain) const {
        if (!is_mirror(terrain)) {
            return terrain;
        }
        const Offset diagonal = (*this)(Offset{1, terrain == Terrain::mirror_backslash ? 1 : -1});
        return diagonal.x == diagonal.y ? Terrain::mirror_backslash : Terrain::mirror_slash;
    }
};

ecs::World image_of(const ecs::World& world, Symmetry turn) {
    const Map& map = world.resource<Map>();
    Map image = map;
    for (int cell = 0; cell < side * side; ++cell) {
        const Tile tile{cell % side, cell / side};
        image.cells[image.index(turn(tile))] = turn(map.at(tile));
    }
    ecs::World copy = world;
    copy.resource<Map>() = image;
    copy.each<Body>([&](Entity, Body& body) {
        body = {turn(body.tile), nearest_direction(turn(offset_of(body.facing)))};
    });
    rebuild_indexes(copy);
    return copy;
}

// Each turn and end of a shot and each wound, seen through `turn`. Sorted, because a split's left copy is a
// mirror image's right.
std::vector<std::array<std::int64_t, 4>> marks(const Simulation& simulation, Symmetry turn) {
    std::vector<std::array<std::int64_t, 4>> marks;
    for (const Event& event : simulation.events()) {
        const auto mark = [&](Point point, std::int64_t what) {
            marks.push_back({event.tick.count, turn(point).x, turn(point).y, what});
        };
        if (const auto* reflected = event.as<event::Reflected>()) {
            mark(reflected->at, -1);
        } else if (const auto* expired = event.as<event::Expired>()) {
            mark(expired->at, -2);
        } else if (const auto* wounded = event.as<event::Wounded>()) {
            mark(centre_of(wounded->who.tile), wounded->wound.total.raw());
        }
    }
    std::ranges::sort(marks);
    return marks;
}

// The runes that shape a flight with no tie to break.
std::vector<RuneSlot> geometric_runes(Random& dice) {
    std::vector<RuneSlot> runes;
    for (const std::string_view id :
         {"pierce", "ricochet", "bounce", "bounce", "split", "twin", "phase", "pinball"}) {
        if (dice.below(3) == 0) {
            runes.push_back({test::base_content()->runes.find(id)});
        }
    }
    return runes;
}

TEST_CASE("mirrored and rotated rooms give mirrored and rotated shots") {
    const Content& content = *test::base_content();
    std::array<int, 4> surfaces_met{};
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random dice = Random::stream(seed, "symmetry");
        ecs::World world = test::empty_room(test::random_map(dice, side, side));
        grant_boon(world, {.role = Role::foe, .hull_increased = Fixed(1000)});
        for (const std::string_view id :
             {"knight", "knight", "prism", "vane", "dummy", "dummy", "dummy", "dummy"}) {
            test::place_at_random(world, content.creatures.find(id), dice);
        }
        ShootInput shot{.from = test::random_free_tile(world, dice),
                        .speed = Fixed(dice.between(8, 40)),
                        .runes = geometric_runes(dice)};
        shot.toward = shot.from + offset_of(dice.pick(all_directions));

        const auto fly = [&](Symmetry turn) {
            Simulation simulation(test::base_content(), image_of(world, turn));
            ShootInput turned = shot;
            turned.from = turn(shot.from);
            turned.toward = turn(shot.toward);
            REQUIRE_FALSE(simulation.play(turned));
            test::play(simulation, "wait 3");
            return simulation;
        };
        const Simulation original = fly({});
        for (int bits = 1; bits < 8; ++bits) {
            CAPTURE(bits);
            REQUIRE(marks(fly({bits}), {}) == marks(original, {bits}));
        }
        for (const event::Reflected& reflection : test::all_of_kind<event::Reflected>(original.events())) {
            ++surfaces_met.at(static_cast<std::size_t>(reflection.surface));
        }
    }
    CHECK(std::ranges::min(surfaces_met) > 10);
}

TEST_CASE("a line of fire is the same from either end, and in a mirrored or rotated room") {
    int open = 0;
    int blocked = 0;
    for (std::uint64_t seed = 0; seed < 56; ++seed) {
        CAPTURE(seed);
        Random dice = Random::stream(seed, "lines");
        const ecs::World world = test::empty_room(test::random_map(dice, side, side));
        const Symmetry turn{1 + static_cast<int>(seed % 7)};
        const ecs::World image = image_of(world, turn);
        for (int line = 0; line < 40; ++line) {
            const Tile from = test::random_free_tile(world, dice);
            const Tile to = test::random_free_tile(world, dice);
            const auto no_stop = [](Tile) { return false; };
            const Tile landing = Arena(world).walk_line(from, to, no_stop);
            REQUIRE(Arena(image).walk_line(turn(from), turn(to), no_stop) == turn(landing));
            REQUIRE(Arena(world).in_sight(to, from) == (landing == to));
            ++(landing == to ? open : blocked);
        }
    }
    CHECK(std::min(open, blocked) > 200);
}

} // namespace
} // namespace carom
