// What a press on one tile means where the hero has panes and a spark.
//
// The answer follows from where the pointer is and from the lines that cross the tile. Nothing is tried out
// or weighed, so the player does the aiming, and the forecast only says what comes of it.
#pragma once

#include "game/sim/simulation.hpp"

#include <optional>
#include <vector>

namespace carom::view {

struct Pointing {
    Tile tile;
    Offset lean;          // from the middle of the tile toward the pointer, in any unit; none for keys
    bool dragged = false; // the press began on the tile, and has been pulled away
    // Where several sparks cross the tile, the lane of the one that is already aimed.
    std::optional<Direction> lane;

    friend bool operator==(const Pointing&, const Pointing&) = default;
};

struct Proposal {
    // What confirming does, unless there is an adjustment. Then it is the action that goes with that.
    Intent intent;
    std::optional<Adjustment> adjustment;
    bool lifts = false; // confirming picks up the pane on the tile, to put it down elsewhere

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

// Whether the hero has adjustments or a spark, and a fight to use them in.
[[nodiscard]] bool builds_machines(const ecs::World& world);

// In each of these lists the first is what the pointing means, and the rest are what turning it goes through.

// With empty hands. It is empty where a press would do nothing, as on a foe that is in none of the hero's
// lanes.
[[nodiscard]] std::vector<Proposal> proposals_at(const Simulation& simulation, const Pointing& pointing);

// With a pane in hand: the one of this `number`, or the one `lifted` from a tile, or else any. Where nothing
// is allowed there is one that will be refused, so that the reason is shown.
[[nodiscard]] std::vector<Proposal> adjustments_at(const Simulation& simulation, const Pointing& pointing,
                                                   std::uint8_t number, std::optional<Tile> lifted);

} // namespace carom::view
