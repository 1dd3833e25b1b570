// A world as a scenario's `map` and `legend`. Internal to game/sim/scenario.
#pragma once

#include "engine/ecs/world.hpp"

#include <string>

namespace carom::detail {

struct RoomText {
    std::string keys;   // top-level keys, the map among them
    std::string legend; // a table
};

// With `figures`, it also says as much of each creature's state, and of the hero's means, as the format can.
RoomText write_room(const ecs::World& world, bool figures);

} // namespace carom::detail
