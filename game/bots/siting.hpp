// Where a spirit would be of use. These are rules of thumb, which choose the few summons worth forecasting.
#pragma once

#include "game/bots/survey.hpp"

#include <vector>

namespace carom {

struct Site {
    CreatureId spirit;
    Tile tile;
    Direction facing = Direction::e;
    double use = 0; // about 0 for none, and 1 for work against every threat
};

// How useful a spirit is, or would be, on this tile with this facing.
double use_of(const Survey& survey, CreatureId spirit, Tile tile, Direction facing);

// The best free sites for a kind within the hero's reach, best first.
std::vector<Site> best_sites(const Survey& survey, CreatureId spirit, std::size_t count);

} // namespace carom
