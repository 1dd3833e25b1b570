// An arena's floor plan as one seed has it: flipped or not, with its pillars, mirrors and traps decided.
// Whatever the seed, every floor tile can be walked to from every other.
#pragma once

#include "game/model/run_content.hpp"

#include <vector>

namespace carom {

struct FloorPlan {
    Map map;
    Tile hero;
    Tile lantern;
    std::vector<Tile> gates;
    std::vector<ArenaDef::FixedTrap> traps;
    std::vector<ArenaDef::FixedCreature> creatures;
};

// The plan that `route` has, or would have, as arena number `arena` of a run with this seed. A fork previews
// `floor_plan(content, route, run.seed, run.arena + 1)`.
FloorPlan floor_plan(const RunContent& content, const Route& route, std::uint64_t seed, int arena);

// Whether that arena of the run lies otherwise than as it was drawn.
bool is_flipped(std::uint64_t seed, int arena);

// Whether all the floor is one piece, by steps north, south, east and west.
bool connected(const Map& map);

} // namespace carom
