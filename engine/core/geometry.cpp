#include "engine/core/geometry.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace carom {
namespace {

constexpr std::uint64_t square_root(std::uint64_t value) {
    if (value < 2) {
        return value;
    }
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(value) + 1) / 2);
    for (std::uint64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) {
        root = next;
    }
    return root;
}

constexpr std::int32_t units_in_root_of(std::uint64_t tiles_squared) {
    return static_cast<std::int32_t>(square_root(tiles_squared * units_per_tile * units_per_tile));
}

// Nearly every length that is asked for is short, and a root takes several divisions.
constexpr auto short_lengths = [] {
    std::array<std::int32_t, 1024> lengths{};
    for (std::size_t squared = 0; squared < lengths.size(); ++squared) {
        lengths[squared] = units_in_root_of(squared);
    }
    return lengths;
}();

} // namespace

std::int32_t length_in_units(Offset offset) {
    const auto squared = static_cast<std::uint64_t>(length_squared(offset));
    return squared < short_lengths.size() ? short_lengths[squared] : units_in_root_of(squared);
}

Direction nearest_direction(Offset offset) {
    // 29/70 is tan(22.5 degrees) to four places.
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const Offset step{across * 70 > down * 29 ? sign(offset.x) : 0,
                      down * 70 > across * 29 ? sign(offset.y) : 0};
    using enum Direction;
    constexpr std::array<std::array<Direction, 3>, 3> compass{{{nw, n, ne}, {w, e, e}, {sw, s, se}}};
    return compass[step.y + 1][step.x + 1];
}

int eighths_between(Direction a, Direction b) {
    const int difference = std::abs(static_cast<int>(a) - static_cast<int>(b));
    return std::min(difference, 8 - difference);
}

Offset reduced(Offset direction) {
    constexpr int largest_part = 1024;
    if (std::max(std::abs(direction.x), std::abs(direction.y)) <= 1) {
        return direction;
    }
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
