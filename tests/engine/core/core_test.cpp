#include "engine/core/fixed.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/inline_vector.hpp"
#include "engine/core/random.hpp"
#include "engine/core/ray.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace carom {
namespace {

Fixed number(std::string_view text) {
    return parse_fixed(text).value();
}

// Every direction with neither part above 7.
std::vector<Offset> slopes() {
    std::vector<Offset> all;
    for (int index = 0; index < 15 * 15; ++index) {
        if (const Offset slope{(index % 15) - 7, (index / 15) - 7}; slope != Offset{}) {
            all.push_back(slope);
        }
    }
    return all;
}

// Flies to the next edge, without crossing it.
Offset reach_edge(Ray& ray) {
    const Offset step = ray.next_step();
    ray.travelled = ray.edge_at(step);
    return step;
}

std::vector<Tile> walk(Ray& ray, int edges) {
    std::vector<Tile> tiles;
    for (; edges > 0; --edges) {
        ray.cross(reach_edge(ray));
        tiles.push_back(ray.tile);
    }
    return tiles;
}

TEST_CASE("decimal figures are exact") {
    CHECK(number("0.1") + number("0.2") == number("0.3"));
    CHECK(to_string(Fixed(100) - (Fixed(3) + number("1.5")) * 5) == "77.5");
    CHECK(to_string(Fixed(35) * number("0.75")) == "26.25");
    CHECK(to_string(Fixed::ratio(-1, 16)) == "-0.0625");
}

TEST_CASE("products and quotients round toward zero, whatever the sign") {
    CHECK(Fixed(2) / Fixed(3) == number("0.6666"));
    CHECK(Fixed(-2) / Fixed(3) == number("-0.6666"));
    CHECK(number("1.0001") * number("0.9999") == number("0.9999"));
    CHECK(number("-1.0001") * number("0.9999") == number("-0.9999"));
    CHECK(number("-2.9").whole() == -2);
}

TEST_CASE("arithmetic saturates, and dividing by zero gives zero") {
    const Fixed most = Fixed::from_raw(Fixed::raw_limit);
    CHECK(most + most == most);
    CHECK(most * most == most);
    CHECK(most * -most == -most);
    CHECK(most / Fixed::from_raw(1) == most);
    CHECK(Fixed(2'000'000'000) == most);
    CHECK(Fixed(5) / Fixed() == Fixed());
}

TEST_CASE("a number reads back from its text, and other text is refused") {
    Random dice = Random::stream(1, "numbers");
    for (int trial = 0; trial < 200; ++trial) {
        const Fixed value = Fixed::from_raw(std::int64_t{dice.between(-1'000'000'000, 1'000'000'000)} * 97);
        CHECK(parse_fixed(to_string(value)) == value);
    }
    for (const std::string_view text : {"", "-", "1.5x", " 1", "nan", "inf", "10000001", "1e300"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_fixed(text));
    }
}

TEST_CASE("range is Euclidean, and includes its boundary") {
    CHECK(within({0, 0}, {3, 4}, Fixed(5)));
    CHECK_FALSE(within({0, 0}, {3, 4}, number("4.9999")));
    CHECK(within({0, 0}, {4, 2}, number("4.5")));
    CHECK_FALSE(within({0, 0}, {0, 0}, Fixed(-1)));
    CHECK(length_in_units({3, -4}) == 5 * units_per_tile);
    CHECK(length_in_units({1, 1}) == 16'970);
    CHECK(adjacent({1, 1}, {2, 2}));
    CHECK_FALSE(adjacent({1, 1}, {1, 1}));
}

TEST_CASE("the nearest compass direction is within 22.5 degrees") {
    for (const Offset slope : slopes()) {
        const Offset step = offset_of(nearest_direction(slope));
        const double cosine = dot(slope, step) / std::sqrt(length_squared(slope) * length_squared(step));
        CHECK(cosine >= std::cos(std::numbers::pi / 8));
    }
    CHECK(eighths_between(Direction::nw, Direction::ne) == 2);
    CHECK(eighths_between(Direction::e, Direction::w) == 4);
}

TEST_CASE("a rotation is clockwise, within half a degree, and mirrors with its opposite") {
    CHECK(rotated({1, 0}, 90) == Offset{0, 1});
    for (const Offset slope : slopes()) {
        bool good = true;
        for (int degrees = -180; degrees <= 180; degrees += 15) {
            const Offset turned = rotated(slope, degrees);
            const double angle =
                (std::atan2(turned.y, turned.x) - std::atan2(slope.y, slope.x)) * 180 / std::numbers::pi;
            good = good && std::abs(std::remainder(angle - degrees, 360)) < 0.5 &&
                   rotated({slope.x, -slope.y}, -degrees) == Offset{turned.x, -turned.y};
        }
        CHECK(good);
    }
}

TEST_CASE("a ray visits each tile that its line passes through, and takes corners diagonally") {
    Ray shallow = Ray::from({0, 0}, {4, 2});
    CHECK(walk(shallow, 3) == std::vector<Tile>{{1, 0}, {1, 1}, {2, 1}});
    Ray cornered = Ray::from({0, 0}, {3, 1});
    CHECK(walk(cornered, 3) == std::vector<Tile>{{1, 0}, {2, 1}, {3, 1}});
    for (const Offset slope : slopes()) {
        Ray ray = Ray::from({0, 0}, slope);
        const std::vector<Tile> tiles = walk(ray, 14);
        CHECK(std::ranges::count(tiles, Tile{} + slope) == 1);
        const Point at = ray.position();
        const Point centre = centre_of(ray.tile);
        CHECK(std::abs(std::max(std::abs(at.x - centre.x), std::abs(at.y - centre.y)) -
                       (units_per_tile / 2)) <= 1);
    }
}

TEST_CASE("a reversed ray retraces its tiles") {
    for (const Offset slope : slopes()) {
        Ray ray = Ray::from({0, 0}, slope);
        std::vector<Tile> out = walk(ray, 9);
        const Point at = ray.position();
        ray.reverse();
        CHECK(ray.position() == at);
        out.pop_back();
        std::ranges::reverse(out);
        out.push_back({0, 0});
        CHECK(walk(ray, 9) == out);
    }
}

TEST_CASE("a bounced ray is the mirror image of the one that flew on") {
    for (const Offset slope : slopes()) {
        Ray onward = Ray::from({0, 0}, slope);
        const Offset step = reach_edge(onward);
        Ray bounced = onward;
        onward.cross(step);
        bounced.bounce(-step);
        std::vector<Tile> image = walk(onward, 8);
        for (Tile& tile : image) {
            tile = {step.x != 0 ? step.x - tile.x : tile.x, step.y != 0 ? step.y - tile.y : tile.y};
        }
        CHECK(walk(bounced, 8) == image);
    }
}

TEST_CASE("a diagonal step slips past one solid corner, but not between two") {
    const auto face = [](std::vector<Tile> solid) {
        return solid_face({0, 0}, {1, 1}, [&](Tile tile) { return std::ranges::count(solid, tile) > 0; });
    };
    CHECK_FALSE(face({{1, 0}}));
    CHECK(face({{1, 0}, {0, 1}}) == Offset{-1, -1});
    CHECK(face({{1, 1}}) == Offset{-1, -1});
    CHECK(face({{1, 0}, {1, 1}}) == Offset{-1, 0});
    CHECK(face({{0, 1}, {1, 1}}) == Offset{0, -1});
}

TEST_CASE("a random stream depends on its seed, purpose and number, and a copy has the same future") {
    const auto draws = [](Random dice) {
        std::vector<int> numbers(8);
        std::ranges::generate(numbers, [&] { return dice.below(1000); });
        return numbers;
    };
    Random dice = Random::stream(7, "arena", 1);
    CHECK(draws(dice) != draws(Random::stream(8, "arena", 1)));
    CHECK(draws(dice) != draws(Random::stream(7, "crate", 1)));
    CHECK(draws(dice) != draws(Random::stream(7, "arena", 2)));
    const std::vector<int> ahead = draws(dice);
    CHECK(dice.below(1000) == ahead[0]);
    CHECK(draws(dice)[0] == ahead[1]);
}

TEST_CASE("dice are fair, and a shuffle reaches every order") {
    Random dice = Random::stream(1, "fair");
    std::array<int, 6> faces{};
    std::vector<std::array<int, 3>> orders;
    for (int roll = 0; roll < 6000; ++roll) {
        ++faces.at(static_cast<std::size_t>(dice.between(1, 6) - 1));
        dice.shuffle(orders.emplace_back(std::array{1, 2, 3}));
    }
    std::array order{1, 2, 3};
    for (const int count : faces) {
        CHECK(std::abs(count - 1000) < 120);
        CHECK(std::abs(std::ranges::count(orders, order) - 1000) < 120);
        std::ranges::next_permutation(order);
    }
}

TEST_CASE("a full inline vector refuses more, and erasing keeps the order") {
    InlineVector<int, 3> list;
    CHECK((list.push_back(1) && list.push_back(2) && list.push_back(3)));
    CHECK_FALSE(list.push_back(4));
    list.erase_if([](int item) { return item == 1; });
    CHECK(std::vector(list.begin(), list.end()) == std::vector{2, 3});
}

} // namespace
} // namespace carom
