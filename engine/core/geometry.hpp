// Places and directions on a square grid. 0,0 is the top left, and north is up (negative y).
#pragma once

#include "engine/core/fixed.hpp"

#include <array>
#include <compare>
#include <cstdint>

namespace carom {

// A difference between two tiles, or a direction of any slope.
struct Offset {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Offset, Offset) = default;
    friend constexpr Offset operator-(Offset a) { return {-a.x, -a.y}; }
    friend constexpr Offset operator+(Offset a, Offset b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Offset operator*(Offset a, int times) { return {a.x * times, a.y * times}; }
};

struct Tile {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile tile, Offset by) { return {tile.x + by.x, tile.y + by.y}; }
    friend constexpr Offset operator-(Tile to, Tile from) { return {to.x - from.x, to.y - from.y}; }
};

// Fine units along a tile's side. Divisible by 12 and 1000, so decimal speeds split evenly into ticks.
inline constexpr std::int32_t units_per_tile = 12'000;

// A place between tile centres, in fine units from the map's top left corner.
struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

enum class Direction : std::uint8_t { n, ne, e, se, s, sw, w, nw };

inline constexpr std::array<Direction, 8> all_directions{Direction::n,  Direction::ne, Direction::e,
                                                         Direction::se, Direction::s,  Direction::sw,
                                                         Direction::w,  Direction::nw};

namespace detail {
inline constexpr std::array<Offset, 8> direction_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
} // namespace detail

constexpr Offset offset_of(Direction direction) {
    return detail::direction_offsets[static_cast<std::size_t>(direction)];
}

constexpr int sign(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

constexpr int dot(Offset a, Offset b) {
    return (a.x * b.x) + (a.y * b.y);
}

constexpr int length_squared(Offset offset) {
    return dot(offset, offset);
}

// Whether two different tiles touch at a side or a corner.
constexpr bool adjacent(Tile a, Tile b) {
    return a != b && length_squared(a - b) <= 2;
}

// The greatest squared distance between tile centres that lies within `range` tiles (at most 4096).
constexpr int range_squared(Fixed range) {
    const std::int64_t raw = range < Fixed(4096) ? range.raw() : Fixed(4096).raw();
    return raw < 0 ? -1 : static_cast<int>(raw * raw / (Fixed::scale * Fixed::scale));
}

constexpr bool within(Tile a, Tile b, Fixed range) {
    return length_squared(a - b) <= range_squared(range);
}

// North before south, then west before east.
constexpr bool reads_before(Tile a, Tile b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

constexpr Point centre_of(Tile tile) {
    return {(tile.x * units_per_tile) + (units_per_tile / 2),
            (tile.y * units_per_tile) + (units_per_tile / 2)};
}

// A length in tiles as fine units, limited to 65,536 tiles.
constexpr std::int32_t to_units(Fixed tiles) {
    const Fixed limited = tiles < Fixed(65'536) ? tiles : Fixed(65'536);
    return limited < Fixed() ? 0 : static_cast<std::int32_t>(limited.raw() * units_per_tile / Fixed::scale);
}

// The Euclidean length in fine units, rounded down.
std::int32_t length_in_units(Offset offset);

// The compass direction closest to `offset`; east for no offset.
Direction nearest_direction(Offset offset);

// How many eighths of a circle lie between two directions, the short way round.
int eighths_between(Direction a, Direction b);

// The same direction in lowest terms, with neither part above 1024.
Offset reduced(Offset direction);

// `direction` turned clockwise by a multiple of 15 degrees. Multiples of 45 are exact, and the others are
// within half a degree. Turning by opposite angles gives mirror images.
Offset rotated(Offset direction, int degrees);

} // namespace carom
