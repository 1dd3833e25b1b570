// The lines that a player sees in the room, tile by tile, and the plain geometry of bending one. Nothing here
// weighs one move against another.
#pragma once

#include "game/sim/forecast.hpp"

#include <optional>
#include <span>
#include <vector>

namespace carom {

// One shot coming into one tile.
struct Crossing {
    Tile tile;
    Direction heading = Direction::e;
    int multiplier = 1;
    bool hostile = false;
    std::optional<Direction> spark; // its lane, if the shot is the hero's spark
    int line = 0;                   // the same for every crossing of one shot
};

// Where the shots of `waiting` fly, and then where the spark would fly down each lane. Each line is in the
// order of its flight. `waiting` is a forecast of `room`, which has no adjustment planned.
[[nodiscard]] std::vector<Crossing> crossings_in(const ecs::World& room, const Forecast& waiting);

// A right angle clockwise for a `side` of 1, and anticlockwise for -1.
constexpr Direction quarter_turned(Direction heading, int side) {
    return all_directions.at(static_cast<std::size_t>((static_cast<int>(heading) + 8 + (2 * side)) % 8));
}

// The setting of the pane that bends a shot with this heading by a right angle, into the lane `out`.
[[nodiscard]] Direction glass_between(Direction heading, Direction out);

// The adjustment that sends this shot on from its tile down the lane `out`. It turns what stands there, or
// else brings a pane: one from the hand or, with none, the first in the room that the shot does not need.
// Nor is it one on a tile that is `needed`. Nothing if that would not send the shot that way. It may yet be
// refused.
[[nodiscard]] std::optional<Adjustment> bend(const ecs::World& room, std::span<const Crossing> crossings,
                                             const Crossing& shot, Direction out,
                                             std::vector<Tile> needed = {});

// Places a pane from the hand or, with none, moves the first pane of the room that is on none of `needed`.
[[nodiscard]] Adjustment bring_pane(const ecs::World& room, Tile tile, Direction setting,
                                    std::span<const Tile> needed = {});

} // namespace carom
