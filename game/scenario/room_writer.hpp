// A world as a scenario's `map`, and a `legend` that only names what is on it. Internal to game/scenario.
#pragma once

#include "engine/ecs/world.hpp"

#include <string>

namespace carom::detail {

struct RoomText {
    std::string map;    // a top-level key
    std::string legend; // a table
};

RoomText write_room(const ecs::World& world);

} // namespace carom::detail
