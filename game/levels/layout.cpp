#include "game/levels/layout.hpp"

#include <algorithm>

namespace carom {
namespace {

// Reflects a layout left to right, top to bottom, both or neither.
struct Flip {
    int width = 0;
    int height = 0;
    bool across = false;
    bool down = false;

    Tile operator()(Tile tile) const {
        return {across ? width - 1 - tile.x : tile.x, down ? height - 1 - tile.y : tile.y};
    }
    Terrain operator()(Terrain terrain) const {
        if (!is_mirror(terrain) || across == down) {
            return terrain;
        }
        return carom::flipped(terrain);
    }
};

FloorPlan flipped(const ArenaDef& arena, const Flip& flip) {
    FloorPlan plan{.map = arena.map, .hero = flip(arena.hero), .lantern = flip(arena.lantern)};
    for (int y = 0; y < flip.height; ++y) {
        for (int x = 0; x < flip.width; ++x) {
            const Tile tile{x, y};
            plan.map.cells[plan.map.index(flip(tile))] = flip(arena.map.at(tile));
        }
    }
    for (const Tile gate : arena.gates) {
        plan.gates.push_back(flip(gate));
    }
    for (const ArenaDef::FixedTrap& trap : arena.traps) {
        plan.traps.push_back({flip(trap.tile), trap.trap});
    }
    for (const ArenaDef::FixedCreature& foe : arena.creatures) {
        plan.creatures.push_back({flip(foe.tile), foe.creature});
    }
    return plan;
}

void raise_pillar(Map& map, Tile tile) {
    map.cells[map.index(tile)] = Terrain::wall;
    if (!connected(map)) {
        map.cells[map.index(tile)] = Terrain::floor;
    }
}

Random floor_dice(std::uint64_t seed, int arena) {
    return Random::stream(seed, "floor", arena);
}

Flip roll_flip(const Map& map, Random& random) {
    Flip flip{map.width, map.height};
    flip.across = random.below(2) == 0;
    flip.down = random.below(2) == 0;
    return flip;
}

} // namespace

bool is_flipped(std::uint64_t seed, int arena) {
    Random random = floor_dice(seed, arena);
    const Flip flip = roll_flip({}, random);
    return flip.across || flip.down;
}

FloorPlan floor_plan(const RunContent& content, const Route& route, std::uint64_t seed, int arena) {
    const ArenaDef& layout = content.arenas[route.arena];
    const std::vector<TrapId>& traps = content.acts[route.act].traps;
    Random random = floor_dice(seed, arena);
    const Flip flip = roll_flip(layout.map, random);

    FloorPlan plan = flipped(layout, flip);
    for (const ArenaDef::Spot& spot : layout.spots) {
        const Tile tile = flip(spot.tile);
        const Fixed roll = Fixed::ratio(random.below(100), 100);
        const bool heads = roll < Fixed::ratio(1, 2);
        if (spot.chance == Chance::pillar && heads) {
            raise_pillar(plan.map, tile);
        } else if (spot.chance == Chance::mirror) {
            plan.map.cells[plan.map.index(tile)] = heads ? Terrain::mirror_slash : Terrain::mirror_backslash;
        } else if (spot.chance == Chance::trap && roll < content.figures.trap_chance && !traps.empty()) {
            plan.traps.push_back({tile, random.pick(traps)});
        }
    }
    return plan;
}

bool connected(const Map& map) {
    const auto first = std::ranges::find(map.cells, Terrain::floor);
    if (first == map.cells.end()) {
        return false;
    }
    const int start = static_cast<int>(first - map.cells.begin());
    Map unvisited = map;
    std::vector<Tile> frontier{{start % map.width, start / map.width}};
    while (!frontier.empty()) {
        const Tile tile = frontier.back();
        frontier.pop_back();
        if (unvisited.walkable(tile)) {
            unvisited.cells[map.index(tile)] = Terrain::wall;
            for (const Direction way : {Direction::n, Direction::e, Direction::s, Direction::w}) {
                frontier.push_back(tile + offset_of(way));
            }
        }
    }
    return std::ranges::count(unvisited.cells, Terrain::floor) == 0;
}

} // namespace carom
