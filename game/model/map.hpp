// The ground, and the indexes over it. Only Map is saved: the others are rebuilt from it and the components.
#pragma once

#include "engine/core/geometry.hpp"
#include "game/model/ids.hpp"

#include <cstddef>
#include <vector>

namespace carom {

// A chasm stops bodies but not shots. Mirrors stop bodies and turn shots.
enum class Terrain : std::uint8_t { floor, wall, chasm, mirror_slash, mirror_backslash };
CAROM_REFLECT_ENUM(Terrain, floor, wall, chasm, mirror_slash, mirror_backslash)

constexpr bool is_mirror(Terrain terrain) {
    return terrain == Terrain::mirror_slash || terrain == Terrain::mirror_backslash;
}

// The other mirror.
constexpr Terrain flipped(Terrain mirror) {
    return mirror == Terrain::mirror_slash ? Terrain::mirror_backslash : Terrain::mirror_slash;
}

struct Map {
    static constexpr int largest_side = 512;

    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<Terrain> cells; // in reading order

    [[nodiscard]] bool contains(Tile tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    }
    [[nodiscard]] std::size_t index(Tile tile) const {
        const int cell = tile.y * width + tile.x;
        return static_cast<std::size_t>(cell);
    }
    // Beyond the edge is wall.
    [[nodiscard, gnu::always_inline]] Terrain at(Tile tile) const {
        return contains(tile) ? cells[index(tile)] : Terrain::wall;
    }
    [[nodiscard]] bool walkable(Tile tile) const { return at(tile) == Terrain::floor; }
};
CAROM_REFLECT(Map, width, height, cells)

// What is on each tile: at most one body, one trap and one pool.
struct Occupancy {
    std::vector<Entity> bodies;
    std::vector<Entity> traps;
    std::vector<Entity> pools;
    // A bit for each tile with a body, in reading order, so that a search skips empty ground a word at a
    // time.
    std::vector<std::uint64_t> body_bits;
    // The side of each tile's body, so that a search passes allies without looking them up.
    std::vector<SideId> sides;

    void set_body(std::size_t index, Entity body, SideId side) {
        bodies[index] = body;
        sides[index] = side;
        const std::uint64_t bit = std::uint64_t{1} << (index % 64);
        body_bits[index / 64] = body ? body_bits[index / 64] | bit : body_bits[index / 64] & ~bit;
    }
    void clear_body(std::size_t index) { set_body(index, {}, {}); }
};

// Walking cost from each tile to one goal, shared by everyone who marches on it. Empty when out of date.
struct FlowField {
    static constexpr std::int32_t unreachable = 1'000'000'000;

    Tile goal;
    std::vector<std::int32_t> cost;
    std::vector<Tile> traps; // that it leads round
};

} // namespace carom
