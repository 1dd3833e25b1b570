// Where a shot down a lane would go if nobody moved: through panes, mirrors and spirits to whatever it hits.
//
// It asks each body's own `on_shot` abilities, so it knows any turner. It is an estimate for choosing a lane,
// which leaves out runes and limits on uses. Only the forecast is exact.
#pragma once

#include "game/rules/arena.hpp"

#include <vector>

namespace carom {

constexpr bool is_lane(Offset offset) {
    return offset != Offset{} &&
           (offset.x == 0 || offset.y == 0 || offset.x == offset.y || offset.x == -offset.y);
}

struct LaneShot {
    Tile from;
    Direction lane = Direction::e;
    SideId side;
    Fixed range;
    bool pierces = false;
    bool rebounds = false; // from walls
};

// With the range and habits of a weapon.
LaneShot lane_shot(const Content& content, const WeaponDef& weapon, const Actor& shooter, Direction lane);

// The shot in one tile.
struct LaneStep {
    Tile tile;
    Direction heading = Direction::e; // as it came in
    SideId side;                      // as it came in
    int turners = 0;                  // before this tile
    Fixed share{1};                   // of the damage, which copies divide
    Entity struck;
    bool turned = false; // here
};

// Replaces `steps`, whose memory a caller can so reuse. The steps of copies follow those of the first shot.
void trace_lane(const Arena& arena, const LaneShot& shot, std::vector<LaneStep>& steps);

} // namespace carom
