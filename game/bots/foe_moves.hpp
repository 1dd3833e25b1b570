// What the foes will do in the next turns if the hero only waits: where they will step, and which lanes they
// will fire down. It is read from a forecast, so it holds for any foe.
#pragma once

#include "game/bots/guns.hpp"
#include "game/sim/forecast.hpp"

#include <vector>

namespace carom {

struct FoeMoves {
    // By the map's cells: the foe that is there now, and the one that will be as the turn ends.
    std::vector<Entity> foes_now;
    std::vector<Entity> foes_next;
    std::vector<Gun> hostile; // a later shot counts as part of one
    bool endangered = false;  // the hero is hurt in this turn
};

// `room` is the simulation of the reading's world.
FoeMoves foresee_foes(const RoomReading& reading, const Simulation& room, Forecaster& forecaster);

} // namespace carom
