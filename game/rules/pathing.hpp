// Choosing a step. Each function gives a neighbouring tile that can be entered, or nothing if the walker
// should stay.
//
// Marching follows one flow field that everyone shares. Pursuit searches only a window around its goal. So
// the cost of a step does not grow with the map or the crowd.
//
// A walker keeps off the traps that it can see, unless there is no other way.
#pragma once

#include "game/rules/arena.hpp"

#include <functional>
#include <optional>

namespace carom {

// Brings the field up to date for this goal. It ignores bodies, so it seldom changes.
void update_flow_field(FlowField& field, const Arena& arena, Tile goal);

std::optional<Tile> step_along(const FlowField& field, const Arena& arena, Tile from);

struct Pursuit {
    std::optional<Tile> step;
    bool reachable = true; // false if walls and chasms alone bar the way
};

// A step on a shortest way to `goal`, round bodies if there is such a way.
Pursuit step_toward(const Arena& arena, Tile from, Tile goal);

// A step toward the nearest tile, within a few steps, for which `suits` holds. Of equals it takes the one
// whose distance from `foe` is closest to `keeps`.
std::optional<Tile> step_to_post(const Arena& arena, Tile from, Tile foe, Fixed keeps,
                                 const std::function<bool(Tile)>& suits);

// The step that gains the most distance from `threat`, if any gains some.
std::optional<Tile> step_away(const Arena& arena, Tile from, Tile threat);

} // namespace carom
