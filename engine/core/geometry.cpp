#include "engine/core/geometry.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace carom {
namespace {

std::uint64_t square_root(std::uint64_t value) {
    if (value < 2) {
        return value;
    }
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(value) + 1) / 2);
    for (std::uint64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) {
        root = next;
    }
    return root;
}

} // namespace

std::int32_t length_in_units(Offset offset) {
    constexpr auto unit_squared = std::uint64_t{units_per_tile} * units_per_tile;
    return static_cast<std::int32_t>(
        square_root(static_cast<std::uint64_t>(length_squared(offset)) * unit_squared));
}

Direction nearest_direction(Offset offset) {
    // 29/70 is tan(22.5 degrees) to four places.
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const Offset step{across * 70 > down * 29 ? sign(offset.x) : 0,
                      down * 70 > across * 29 ? sign(offset.y) : 0};
    for (const Direction direction : all_directions) {
        if (offset_of(direction) == step) {
            return direction;
        }
    }
    return Direction::e;
}

int eighths_between(Direction a, Direction b) {
    const int difference = std::abs(static_cast<int>(a) - static_cast<int>(b));
    return std::min(difference, 8 - difference);
}

Offset reduced(Offset direction) {
    constexpr int largest_part = 1024;
    const int divisor = std::max(1, std::gcd(direction.x, direction.y));
    Offset result{direction.x / divisor, direction.y / divisor};
    while (std::max(std::abs(result.x), std::abs(result.y)) > largest_part) {
        result = {result.x / 2, result.y / 2};
    }
    return result;
}

Offset rotated(Offset direction, int degrees) {
    // Whole-number slopes for 0, 15, ... 75 degrees.
    constexpr std::array<Offset, 6> slopes{{{1, 0}, {15, 4}, {7, 4}, {1, 1}, {4, 7}, {4, 15}}};
    const int steps = ((degrees / 15 % 24) + 24) % 24;
    Offset by = slopes[static_cast<std::size_t>(steps % 6)];
    for (int quarter = 0; quarter < steps / 6; ++quarter) {
        by = {-by.y, by.x};
    }
    return reduced(
        {(direction.x * by.x) - (direction.y * by.y), (direction.x * by.y) + (direction.y * by.x)});
}

} // namespace carom
