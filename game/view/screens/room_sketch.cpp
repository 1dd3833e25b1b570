#include "game/view/screens/room_sketch.hpp"

#include "game/levels/layout.hpp"
#include "game/view/stage/camera.hpp"

#include <cmath>

namespace carom::view {
namespace {

float tile_side_in(const Rect& area, const Map& map) {
    const Vec2 tiles = platform::vec2(map.width, map.height);
    return std::floor(std::min(area.width / tiles.x, area.height / tiles.y));
}

} // namespace

Rect RoomSketch::cell(Tile tile) const {
    return Rect::at(area.corner() + (platform::vec2(tile.x, tile.y) * side), {side, side});
}

Vec2 RoomSketch::place(Point point) const {
    return area.corner() + (art_of(point) * (side / tile_size));
}

RoomSketch sketch_room(Painter& painter, const Rect& area, const Map& map) {
    const float side = tile_side_in(area, map);
    const Vec2 size = platform::vec2(map.width, map.height) * side;
    const RoomSketch sketch{centred(area, size.x, size.y), side};
    TileBox{{0, 0}, {map.width - 1, map.height - 1}}.each([&](Tile tile) {
        const Terrain terrain = map.at(tile);
        const Colour floor = (tile.x + tile.y) % 2 == 0 ? rgb(0x191724) : rgb(0x1d1b2a);
        const Colour ground = terrain == Terrain::chasm ? media::black : floor;
        const Rect cell = sketch.cell(tile);
        painter.fill(cell, terrain == Terrain::wall ? rgb(0x5c5674) : ground);
        if (is_mirror(terrain)) {
            const Vec2 half = Vec2{0.45F, terrain == Terrain::mirror_slash ? -0.45F : 0.45F} * side;
            painter.line(cell.centre() - half, cell.centre() + half, std::max(1.0F, side / 10), media::white);
        }
    });
    return sketch;
}

void sketch_plan(Painter& painter, const Rect& area, const FloorPlan& plan) {
    if (tile_side_in(area, plan.map) < 2) {
        return;
    }
    const RoomSketch sketch = sketch_room(painter, area, plan.map);
    for (const ArenaDef::FixedTrap& trap : plan.traps) {
        painter.fill(sketch.cell(trap.tile).inset(sketch.side * 0.3F), painter.colour(Tone::dim));
    }
    for (const Tile gate : plan.gates) {
        painter.diamond(sketch.cell(gate).centre(), sketch.side * 0.55F, painter.colour(Tone::threat));
    }
    painter.fill(sketch.cell(plan.lantern), painter.colour(Tone::gold));
    painter.fill(sketch.cell(plan.hero).inset(sketch.side * 0.1F), painter.colour(Tone::ours));
}

} // namespace carom::view
