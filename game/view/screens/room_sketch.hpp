// A small picture of a room on a screen: its walls, chasms and mirrors, and where to draw things upon them.
#pragma once

#include "game/model/map.hpp"
#include "game/view/ui/painter.hpp"

namespace carom {
struct FloorPlan;
}

namespace carom::view {

struct RoomSketch {
    Rect area;
    float side = 0; // of a tile

    [[nodiscard]] Rect cell(Tile tile) const;
    [[nodiscard]] Vec2 place(Point point) const;
};

// As large as fits, in the middle of `area`.
RoomSketch sketch_room(Painter& painter, const Rect& area, const Map& map);

// With its traps and gates, and where the hero and the lantern begin. Nothing, if `area` is too small.
void sketch_plan(Painter& painter, const Rect& area, const FloorPlan& plan);

} // namespace carom::view
