// What can be done with one tile where the hero has panes and a spark, the likeliest first.
//
// The player chooses the tile. The forecaster then tries each setting and lane that concerns it, so that the
// obvious choice is already made and the others are a turn of the wheel away.
#pragma once

#include "game/sim/simulation.hpp"

namespace carom::view {

struct Proposal {
    // What confirming does, unless there is an adjustment. Then it is only the action that is forecast with
    // it.
    Intent intent;
    std::optional<Adjustment> adjustment;
    bool lifts = false; // confirming picks up the pane on the tile, to put it down elsewhere

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

// Whether the hero has adjustments or a spark, and a fight to use them in.
[[nodiscard]] bool builds_machines(const ecs::World& world);

// With empty hands: a step beside the hero, an adjustment within reach, and otherwise the spark.
[[nodiscard]] std::vector<Proposal> proposals_at(const Simulation& simulation, Tile tile);
// Adjustments alone. Where none is allowed there is one that will be refused, so that the reason is shown.
// With no pane in hand and none `lifted`, the least useful one is moved.
[[nodiscard]] std::vector<Proposal> adjustments_at(const Simulation& simulation, Tile tile,
                                                   std::optional<Tile> lifted);
// The best lane whose shot is turned or lands on this tile, or else the lane that points most nearly at it.
[[nodiscard]] Direction lane_toward(const Simulation& simulation, Tile tile);
// For a summons: the facing whose turn goes best, and of equals the one toward the threat.
[[nodiscard]] Direction best_facing(const Simulation& simulation, CreatureId spirit, Tile tile);
// All eight, from the one whose spark does most.
[[nodiscard]] std::vector<Direction> lanes_by_worth(const Simulation& simulation);

} // namespace carom::view
