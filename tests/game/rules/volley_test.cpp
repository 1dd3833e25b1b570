#include "game/rules/glide.hpp"
#include "game/rules/volley.hpp"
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
    Flight flight{.ray = Ray::from(from, {dice.between(-9, 9), dice.between(-9, 9)}),
                  .allowance = dice.below(3 * units_per_tile),
                  .range_left = dice.below(12 * units_per_tile),
                  .met = dice.below(2) == 0 ? arena.body_at(from) : Entity{},
                  .style = dice.below(10) == 0 ? WeaponStyle::lob : WeaponStyle::shot};
    glide(flight, arena);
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

TEST_CASE("a volley leaves every shot exactly where gliding alone would, with the same contacts") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const ecs::World world = test::random_fight(seed, 20, 14);
        const Arena arena(world);
        Random dice = Random::stream(seed, "volley");
        std::vector<Flight> together(500);
        std::vector<Flight> alone;
        std::vector<Entity> expected;
        std::vector<Entity> contacts;
        Volley volley(arena);
        for (std::uint32_t index = 0; index < together.size(); ++index) {
            together[index] = random_flight(arena, dice);
            if (glide(alone.emplace_back(together[index]), arena) != Contact::none) {
                expected.push_back({index, 1});
            }
            volley.add({index, 1}, together[index]);
            if (volley.full()) {
                volley.glide_all(contacts);
            }
        }
        volley.glide_all(contacts);

        CAPTURE(seed);
        CHECK((contacts == expected));
        CHECK(expected.size() > 50);
        CHECK(expected.size() < 450);
        CHECK(std::ranges::equal(together, alone, {}, whole, whole));
    }
}

} // namespace
} // namespace carom
