// A creature's side is kept twice: in its Creature, and on its tile.
#pragma once

#include "engine/ecs/scope.hpp"
#include "game/model/components.hpp"
#include "game/model/map.hpp"

namespace carom {

inline void set_side(ecs::Scope<const Map, Occupancy, Creature, const Body> scope, Entity creature,
                     SideId side) {
    scope.get<Creature>(creature).side = side;
    Occupancy& occupancy = scope.resource<Occupancy>();
    const std::size_t index = scope.resource<Map>().index(scope.get<Body>(creature).tile);
    // The dying have left their tiles.
    if (occupancy.bodies[index] == creature) {
        occupancy.sides[index] = side;
    }
}

} // namespace carom
