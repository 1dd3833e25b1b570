#include "game/view/stage/frame.hpp"

#include "game/rules/arena.hpp"

#include <algorithm>

namespace carom::view::detail {

bool is_ours(const Content& content, SideId side) {
    return side == content.hero_side || content.relation(side, content.hero_side) == Relation::ally;
}

bool casts_a_shot(const ItemDef& item) {
    return item.behaviour.any_effect(HookPoint::on_use,
                                     [](const EffectFacts& facts) { return facts.shoots_from_self; });
}

RoomFacts RoomFacts::of(const ecs::World& world) {
    const Arena arena(world);
    return {&arena.content(), arena.party().hero};
}

std::string multiplier_text(int multiplier) {
    return "\u00d7" + std::to_string(multiplier);
}

const char* pane_sprite(Direction facing) {
    const Offset glass = offset_of(facing);
    const char* upright = glass.x == 0 ? "tile_pane_n" : "tile_pane_e";
    const char* slanted = glass.x == glass.y ? "tile_pane_se" : "tile_pane_ne";
    return glass.x * glass.y == 0 ? upright : slanted;
}

const SpriteForms& Frame::pane_art(Direction facing) const {
    return sprites[pane_sprite(facing)].pose(idle_frame(0) / 2);
}

const SpriteForms& Frame::mirror_art(Terrain mirror) const {
    return sprites[mirror == Terrain::mirror_slash ? "tile_mirror_slash" : "tile_mirror_backslash"].pose();
}

void Frame::stamp_body(const CreatureDef& kind, Region region, Vec2 art, Colour tint) const {
    if (!kind.boss) {
        stamp(region, art, tint);
        return;
    }
    const float times = magnification(kind);
    const Vec2 centre = in_layer(art - Vec2{0, (times - 1) * tile_size / 2}).rounded();
    sprites.atlas().draw(canvas, region, Rect::around(centre, region.part.size() * times), {tint});
}

Rect Frame::body_area(const Actor& who) const {
    const CreatureDef& kind = content[who.creature];
    if (kind.role == Role::pane) {
        return camera.area_of(who.tile).inset(pixels(2));
    }
    const float times = magnification(kind);
    const Vec2 size{(tile_size - 2) * times, tile_size * times};
    const Vec2 feet = art_of(who.tile) + Vec2{0, (tile_size / 2) - 1};
    return Rect::at(camera.to_screen(feet - Vec2{size.x / 2, size.y}), size * pixels(1));
}

void Frame::stamp(Region region, Vec2 art, Colour tint, Blend blend) const {
    sprites.atlas().stamp(canvas, region, in_layer(art), {tint, blend});
}

void Frame::fill_part(Tile tile, const Rect& part, Colour colour) const {
    canvas.fill(part.moved(platform::vec2(tile.x - visible.first.x, tile.y - visible.first.y) * tile_size),
                colour);
}

Rect Frame::edge_strip(Offset side, float thickness) {
    return {side.x > 0 ? tile_size - thickness : 0, side.y > 0 ? tile_size - thickness : 0,
            side.x != 0 ? thickness : tile_size, side.y != 0 ? thickness : tile_size};
}

platform::TextStyle Frame::lettering(float size, Colour colour) const {
    constexpr float usual_scale = 3;
    const float zoom = std::max(pixels(1) / usual_scale, 0.75F);
    return {.size = std::max(size * zoom * scene.options.text_scale, scene.options.least_text),
            .colour = colour,
            .bold = true};
}

float Frame::icon_side(float share) const {
    return tile_size * std::max(1.0F, std::round(pixels(share)));
}

void Frame::draw_icon(std::string_view name, Vec2 centre, float share) const {
    sprites.draw(canvas, name, Rect::around(centre.rounded(), {icon_side(share), icon_side(share)}));
}

void Frame::draw_arrowhead(Vec2 tip, Vec2 direction, float art_length, Colour colour) const {
    const auto draw = [&](Vec2 point, float length, Colour ink) {
        const Vec2 base = point - (direction * length);
        const Vec2 wing = direction.sideways() * (length * 0.62F);
        canvas.polygon(std::array{point, base + wing, between(base, point, 0.25F), base - wing}, ink);
    };
    draw(tip + (direction * pixels(0.9F)), pixels(art_length + 1.6F),
         colours.ink.faded(0.8F * colour.alpha / 255));
    draw(tip, pixels(art_length), colour);
}

} // namespace carom::view::detail
