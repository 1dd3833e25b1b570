#include "game/view/stage/horde.hpp"

namespace carom::view::detail {
namespace {

constexpr std::size_t fewest_creatures = 500;
constexpr int fewest_tiles_in_view = 500;

void draw_bodies(const Frame& frame) {
    const auto& occupancy = frame.world.resource<Occupancy>();
    frame.visible.each([&](Tile tile) {
        const std::size_t index = frame.map.index(tile);
        const Entity entity = occupancy.bodies[index];
        if (!entity) {
            return;
        }
        const CreatureDef& kind = frame.content[frame.world.get<Creature>(entity).kind];
        const Direction facing = frame.world.get<Body>(entity).facing;
        const SpriteForms& forms = kind.role == Role::pane
                                       ? frame.pane_art(facing)
                                       : frame.sprites[kind.sprite].pose(0, offset_of(facing).x < 0);
        frame.canvas.fill(Rect::around(frame.in_layer(art_of(tile)) + Vec2{0, 7}, {12, 2}),
                          frame.colour_of(occupancy.sides[index]), Blend::replace);
        frame.stamp_body(kind, forms.plain, art_of(tile) - Vec2{0, standing_lift}, media::white);
    });
}

} // namespace

bool is_distant_horde(const ecs::World& world, const Camera& camera) {
    const TileBox visible = camera.visible();
    const Offset span = visible.last - visible.first + Offset{1, 1};
    return span.x * span.y >= fewest_tiles_in_view && world.count<Creature>() >= fewest_creatures;
}

void draw_horde(const Frame& frame) {
    draw_bodies(frame);
    frame.world.each<Flight, Shot>([&](Entity, const Flight& flight, const Shot& shot) {
        if (frame.visible.contains(flight.ray.tile)) {
            frame.canvas.fill(Rect::around(frame.in_layer(art_of(flight.ray.position())), {2, 2}),
                              frame.colour_of(shot.source.side), Blend::replace);
        }
    });
}

} // namespace carom::view::detail
