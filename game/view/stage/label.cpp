#include "game/view/stage/label.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

using Look = Label::Look;

constexpr float icon_share = 1.0F / 3;
constexpr std::size_t most_labels = 120;

Vec2 size_of(const Frame& frame, const Label& label) {
    const platform::TextStyle style = frame.lettering(label.size, label.colour);
    const float text_width = frame.type.width(label.text, style);
    if (label.look == Look::bare) {
        return {text_width + 2, style.size};
    }
    const float icons_width = static_cast<float>(label.icons.size()) * frame.icon_side(icon_share);
    const float height =
        std::max(style.size * 1.25F, label.icons.empty() ? 0 : frame.icon_side(icon_share) + 2);
    return {std::max(icons_width + text_width + (label.text.empty() ? 2 : style.size * 0.55F), height),
            height};
}

struct Inks {
    Colour fill;
    Colour edge;
    Colour text;
};

Inks inks_of(const Frame& frame, const Label& label) {
    const Colour ink = frame.colours.ink;
    const Colour colour = label.dimmed ? mix(label.colour, rgb(0x585460), 0.55F) : label.colour;
    if (label.look == Look::loud) {
        return {mix(colour, ink, 0.3F), mix(colour, media::white, 0.45F), media::white};
    }
    if (label.look == Look::bright && !label.dimmed) {
        return {colour, ink, ink};
    }
    return {ink.faded(label.dimmed ? 0.6F : 0.88F), colour.faded(label.dimmed ? 0.5F : 0.85F), colour};
}

Vec2 nearest_in(const Rect& area, Vec2 place) {
    // An area that has been inset may have less than no size, which std::clamp does not allow.
    return {std::min(std::max(place.x, area.x), area.right()),
            std::min(std::max(place.y, area.y), area.bottom())};
}

// A tail says whose plate this is, and grows into a line if the plate has had to stand off.
void draw_tail(const Frame& frame, const Labels::Placed& placed) {
    const Vec2 root = nearest_in(placed.area.inset(placed.area.height * 0.3F), placed.subject.centre());
    const Vec2 tip = nearest_in(placed.subject.inset(frame.pixels(1.8F)), root);
    if (placed.label.look == Look::bare && (tip - root).length() < frame.pixels(9)) {
        return;
    }
    const Inks inks = inks_of(frame, placed.label);
    const Vec2 wing =
        (tip - root).unit().sideways() * frame.pixels(placed.label.look == Look::bare ? 0.5F : 1.7F);
    frame.canvas.polygon(std::array{root + wing, tip, root - wing},
                         placed.label.look == Look::bright ? inks.fill : inks.edge);
}

void draw_plate(const Frame& frame, const Label& label, const Rect& area) {
    const Inks inks = inks_of(frame, label);
    platform::TextStyle style = frame.lettering(label.size, inks.text);
    style.outlined = label.look == Look::bare;
    const float edge = std::max(1.0F, std::round(frame.pixels(0.35F)));
    if (label.look != Look::bare) {
        frame.canvas.fill_rounded(area, area.height * 0.3F, inks.fill);
        frame.canvas.outline_rounded(area, area.height * 0.3F, edge, inks.edge);
    }
    const float side = frame.icon_side(icon_share);
    const float text_width = frame.type.width(label.text, style);
    const float gap = label.text.empty() || label.icons.empty() ? 0 : edge * 2;
    Vec2 cursor =
        area.centre() - Vec2{(text_width + (side * static_cast<float>(label.icons.size())) + gap) / 2, 0};
    for (const std::string_view icon : label.icons) {
        frame.draw_icon(icon, cursor + Vec2{side / 2, 0}, icon_share);
        cursor.x += side;
    }
    frame.type.draw_centred(label.text, cursor + Vec2{text_width / 2, 0}, style);
    if (label.look == Look::struck) {
        frame.canvas.line({area.x, area.bottom() - edge}, {area.right(), area.y + edge}, 1.5F * edge,
                          frame.colours.ours);
    }
}

} // namespace

void Labels::add(Label label, const Rect& subject) {
    if (placed_.size() >= most_labels || !subject.overlaps(frame_.camera.viewport())) {
        return;
    }
    const float tiles = label.look == Look::loud ? 5 : 2.5F;
    if (const std::optional<Rect> area = layout_.place(size_of(frame_, label), subject, tiles)) {
        placed_.push_back({std::move(label), *area, subject});
    }
}

void Labels::draw() const {
    for (const Placed& placed : placed_) {
        draw_tail(frame_, placed);
    }
    for (const Placed& placed : placed_) {
        draw_plate(frame_, placed.label, placed.area);
    }
}

} // namespace carom::view::detail
