// A whole room drawn small, for a world that is not the one in the arena.
#pragma once

#include "game/sim/simulation.hpp"

#include <imgui.h>

#include <span>

namespace carom::debug {

// As an item of at most `room`. The `marked` entities are outlined. Hovering over a tile names what is there.
void draw_mini_map(const ecs::World& world, std::span<const Entity> marked, ImVec2 room);

} // namespace carom::debug
