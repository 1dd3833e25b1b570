#include "game/view/stage/frame.hpp"

#include <algorithm>

namespace carom::view::detail {

bool is_ours(const Content& content, SideId side) {
    return side == content.hero_side || content.relation(side, content.hero_side) == Relation::ally;
}

bool casts_a_shot(const ItemDef& item) {
    return item.behaviour.any_effect(HookPoint::on_use,
                                     [](const EffectFacts& facts) { return facts.shoots_from_self; });
}

std::string figure_text(Fixed amount) {
    const std::int64_t grain = amount < Fixed(10) ? Fixed::scale / 10 : Fixed::scale;
    return to_string(Fixed::from_raw(std::max(grain, (amount.raw() + (grain / 2)) / grain * grain)));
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
    return {.size = size * zoom * scene.options.text_scale, .colour = colour, .bold = true};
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
