#include "game/view/stage/label.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr float icon_share = 1.0F / 3;

} // namespace

Rect Label::area_at(const Frame& frame, Vec2 centre) const {
    const platform::TextStyle style = frame.lettering(size, colour);
    const float icons_width = static_cast<float>(icons.size()) * frame.icon_side(icon_share);
    const float height = std::max(style.size * 1.3F, icons.empty() ? 0 : frame.icon_side(icon_share) + 2);
    const float width = icons_width + frame.type.width(text, style) + (text.empty() ? 2 : style.size * 0.6F);
    Rect area = Rect::around(centre, {std::max(width, height), height});
    const Rect& viewport = frame.camera.viewport();
    area.x = std::max(viewport.x, std::min(area.x, viewport.right() - area.width));
    area.y = std::max(viewport.y, std::min(area.y, viewport.bottom() - area.height));
    return area;
}

void Label::draw(const Frame& frame, const Rect& area) const {
    const platform::TextStyle style = frame.lettering(size, loud ? media::white : colour);
    const float edge = std::max(1.0F, std::round(frame.pixels(0.35F)));
    const float radius = area.height * 0.3F;
    frame.canvas.fill_rounded(area, radius,
                              loud ? mix(colour, frame.colours.ink, 0.35F) : frame.colours.ink.faded(0.88F));
    frame.canvas.outline_rounded(area, radius, edge,
                                 loud ? mix(colour, media::white, 0.45F) : colour.faded(0.85F));
    const float side = frame.icon_side(icon_share);
    const float text_width = frame.type.width(text, style);
    Vec2 cursor = area.centre() - Vec2{(text_width + (side * static_cast<float>(icons.size())) +
                                        (text.empty() || icons.empty() ? 0 : edge * 2)) /
                                           2,
                                       0};
    for (const std::string_view icon : icons) {
        frame.draw_icon(icon, cursor + Vec2{side / 2, 0}, icon_share);
        cursor.x += side;
    }
    frame.type.draw_centred(text, cursor + Vec2{text_width / 2, 0}, style);
}

} // namespace carom::view::detail
