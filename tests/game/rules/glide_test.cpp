#include "game/rules/glide.hpp"
#include "tests/support/random_fight.hpp"

#include <doctest/doctest.h>

#include <tuple>

namespace carom {
namespace {

auto whole(const Flight& flight) {
    return std::tuple(flight.ray.tile, flight.ray.crossed, flight.ray.travelled, flight.allowance,
                      flight.range_left, flight.met, flight.entry);
}

// Part of the way along its course, perhaps reversed, and perhaps in debt from a detour.
Flight random_flight(const Arena& arena, Random& dice) {
    const Tile from{dice.below(arena.map().width), dice.below(arena.map().height)};
    Flight flight{.ray =
                      Ray::from(from, dice.below(4) > 0 ? offset_of(dice.pick(all_directions))
                                                        : Offset{dice.between(-9, 9), dice.between(-9, 9)}),
                  .allowance = dice.below(3 * units_per_tile),
                  .range_left = dice.below(12 * units_per_tile),
                  .met = dice.below(2) == 0 ? arena.body_at(from) : Entity{},
                  .style = dice.below(10) == 0 ? WeaponStyle::lob : WeaponStyle::shot};
    if (glide_anywhere(flight, arena) == Contact::wall) {
        flight.ray.bounce(arena.wall_face(flight.ray.tile, flight.ray.next_step()).value());
    }
    if (dice.below(8) == 0) {
        flight.ray.reverse();
    }
    flight.allowance = dice.between(-units_per_tile / 4, 4 * units_per_tile);
    // Just reaching an edge, and just failing to, are the hard cases.
    if (dice.below(3) == 0) {
        flight.allowance =
            flight.ray.edge_at(flight.ray.next_step()) - flight.ray.travelled + dice.between(-1, 1);
    }
    return flight;
}

TEST_CASE("the quick glide down a lane leaves a shot exactly where the general one does") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const ecs::World world = test::random_fight(seed, 20, 14);
        const Arena arena(world);
        Random dice = Random::stream(seed, "glide");
        int contacts = 0;
        CAPTURE(seed);
        for (int shot = 0; shot < 500; ++shot) {
            Flight quick = random_flight(arena, dice);
            Flight general = quick;
            const Contact contact = glide(quick, arena);
            REQUIRE(contact == glide_anywhere(general, arena));
            REQUIRE((whole(quick) == whole(general)));
            contacts += contact != Contact::none ? 1 : 0;
        }
        CHECK(contacts > 50);
        CHECK(contacts < 450);
    }
}

} // namespace
} // namespace carom
