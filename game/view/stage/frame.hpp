// What every painter of the stage works with during one frame.
//
// A frame has two passes. The scenery is drawn in art space into a small layer, one pixel to a pixel of a
// sprite, which is then enlarged once. Marks and text go on top, at the screen's own resolution.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/platform/typesetter.hpp"
#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/model/map.hpp"
#include "game/view/stage/camera.hpp"
#include "game/view/stage/colours.hpp"
#include "game/view/stage/scene.hpp"
#include "game/view/stage/sprites.hpp"
#include "game/view/world_lookups.hpp"

#include <numbers>

namespace carom::view::detail {

using platform::Blend;

inline constexpr float half_turn = std::numbers::pi_v<float>;

// Bodies stand a little above the middle of their tile, on their shadow.
inline constexpr float standing_lift = 2;

// A boss is drawn at twice the size.
inline float magnification(const CreatureDef& kind) {
    return kind.boss ? 1.25F : 1;
}

const char* pane_sprite(Direction facing);

inline Vec2 unit_of(Offset direction) {
    return platform::vec2(direction.x, direction.y).unit();
}

inline float real(Fixed value) {
    return static_cast<float>(value.to_double());
}

bool is_ours(const Content& content, SideId side);
// Whether a wand sends out a shot, rather than acting on the tile that it is aimed at.
bool casts_a_shot(const ItemDef& item);
std::string multiplier_text(int multiplier);

// What is needed to show or sound an event after its world has moved on.
struct RoomFacts {
    const Content* content = nullptr;
    Entity hero;

    static RoomFacts of(const ecs::World& world);
};

struct Frame {
    platform::Canvas& canvas;
    platform::Typesetter& type;
    const Sprites& sprites;
    const Camera& camera;
    const Scene& scene;
    const ecs::World& world;
    const Content& content;
    const Map& map;
    StageColours colours;
    TileBox visible;
    float time = 0;

    [[nodiscard]] bool ours(SideId side) const { return is_ours(content, side); }
    [[nodiscard]] Colour colour_of(SideId side) const { return ours(side) ? colours.ours : colours.threat; }
    // Which of its two frames an idle sprite shows. Neighbours are out of step with each other.
    [[nodiscard]] int idle_frame(int stagger) const { return (static_cast<int>(time * 4) + stagger) / 2; }

    [[nodiscard]] const SpriteForms& pane_art(Direction facing) const;
    [[nodiscard]] const SpriteForms& mirror_art(Terrain mirror) const;

    // The scenery pass.
    [[nodiscard]] Vec2 in_layer(Vec2 art) const {
        return art - art_of(visible.first) + Vec2{tile_size / 2, tile_size / 2};
    }
    void stamp(Region region, Vec2 art, Colour tint = media::white, Blend blend = Blend::over) const;
    // A picture of a creature whose feet are where those of a tile-sized one at `art` would be.
    void stamp_body(const CreatureDef& kind, Region region, Vec2 art, Colour tint) const;
    // `part` is measured from the tile's top left corner.
    void fill_part(Tile tile, const Rect& part, Colour colour) const;
    // A line along each side of `tile` whose neighbour is `outside`.
    template <class Outside>
    void draw_border(Tile tile, Colour colour, Outside outside) const {
        for (const Offset side : {Offset{0, -1}, Offset{1, 0}, Offset{0, 1}, Offset{-1, 0}}) {
            if (outside(tile + side)) {
                fill_part(tile, edge_strip(side, 1), colour);
            }
        }
    }
    static Rect edge_strip(Offset side, float thickness);

    // The marks pass. Lengths are given in art space, so that marks grow with the zoom.
    [[nodiscard]] float pixels(float art_length) const {
        return art_length * static_cast<float>(camera.scale());
    }
    [[nodiscard]] Vec2 on_screen(Tile tile) const { return camera.to_screen(art_of(tile)); }
    // What a creature's picture covers, as it stands on its tile.
    [[nodiscard]] Rect body_area(const Actor& who) const;
    // Bold, and `size` pixels high at the usual scale.
    [[nodiscard]] platform::TextStyle lettering(float size, Colour colour) const;
    // At the whole-number scale nearest to `share` of the arena's.
    [[nodiscard]] float icon_side(float share) const;
    void draw_icon(std::string_view name, Vec2 centre, float share) const;
    // With a dark edge, so that it shows on any ground.
    void draw_arrowhead(Vec2 tip, Vec2 direction, float art_length, Colour colour) const;
};

} // namespace carom::view::detail
