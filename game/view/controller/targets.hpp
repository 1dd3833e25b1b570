// Sensible places to aim, face and walk, so that the likeliest action takes the fewest presses.
#pragma once

#include "game/sim/simulation.hpp"
#include "game/view/controller/slots.hpp"
#include "game/view/world_lookups.hpp"

namespace carom::view {

// The tiles worth aiming this slot at, the likeliest first.
[[nodiscard]] std::vector<Tile> targets_for(const Simulation& simulation, const Slot& slot);
[[nodiscard]] Fixed range_of(const Content& content, const Slot& slot, Action action);

// Toward the most pressing threat to a tile: a shot that will cross it, else an attack being wound up along
// it, else the nearest foe, else a gate.
[[nodiscard]] Direction facing_the_threat(const ecs::World& world, Tile tile);

// The first step of a shortest walk that keeps off traps and pools. Nothing if there is no way.
[[nodiscard]] std::optional<Direction> step_toward(const Simulation& simulation, Tile goal);

} // namespace carom::view
