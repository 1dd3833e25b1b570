#include "game/view/ui/painter.hpp"

#include "game/view/stage/camera.hpp"
#include "game/view/stage/colours.hpp"
#include "game/view/stage/sprites.hpp"

#include <array>
#include <cmath>

namespace carom::view {
namespace {

constexpr Vec2 design_size{1280, 720};
constexpr float least_desktop_unit = 0.75F; // in points
// A unit is a point on a screen between these sizes. On any other, the nearer of them is scaled to fit.
constexpr Vec2 upright_phone{430, 800};
constexpr Vec2 least_upright_phone{360, 640};
constexpr Vec2 sideways_phone{940, 440};
constexpr Vec2 least_sideways_phone{740, 340};
constexpr float least_shrink = 0.72F;
constexpr float leading = 1.22F;
constexpr float paragraph_gap = 0.3F; // of the type's size

} // namespace

Painter::Painter(platform::Canvas& canvas, platform::Typesetter& type, const Sprites& sprites)
    : canvas_(&canvas), type_(&type), sprites_(&sprites) {}

void Painter::begin_frame(const Display& display) {
    const Rect bounds = canvas_->bounds();
    const auto unit_for = [&](Vec2 design) {
        return std::min(bounds.width / design.x, bounds.height / design.y);
    };
    const bool tall = bounds.width < bounds.height;
    phone_ = !display.keeps_desktop &&
             (tall || unit_for(design_size) < least_desktop_unit * display.pixels_a_point);
    text_scale_ = phone_ ? 1 : display.text_scale;
    unit_ = phone_ ? std::clamp(display.pixels_a_point, unit_for(tall ? upright_phone : sideways_phone),
                                unit_for(tall ? least_upright_phone : least_sideways_phone))
                   : unit_for(design_size) * text_scale_;
    colour_blind_ = display.colour_blind;
    layer_ = 0;
    lettering_.clear();
    canvas_->clear(stone::night);
}

Rect Painter::to_pixels(const Rect& area) const {
    const Vec2 corner = (area.corner() * unit_).rounded();
    return Rect::at(corner, ((area.corner() + area.size()) * unit_).rounded() - corner);
}

Rect Painter::to_units(const Rect& pixels) const {
    return Rect::at(to_units(pixels.corner()), to_units(pixels.size()));
}

Colour Painter::colour(Tone tone) const {
    const StageColours colours = StageColours::choose(colour_blind_);
    switch (tone) {
    case Tone::plain:
        break;
    case Tone::dim:
        return rgb(0xa09bb4);
    case Tone::ours:
        return colours.ours;
    case Tone::gold:
        return colour_blind_ ? rgb(0xfff0b0) : colours.turned;
    case Tone::threat:
        return media::mix(colours.threat, media::white, 0.2F);
    case Tone::good:
        return colours.healing;
    }
    return colours.plain;
}

void Painter::fill(const Rect& area, Colour colour) {
    canvas_->fill(to_pixels(area), colour);
}

void Painter::slab(const Rect& area, Colour face, Colour border, float thickness) {
    const Rect box = to_pixels(area);
    const float rim = std::max(1.0F, std::round(thickness * unit_));
    const Rect inside = box.inset(rim);
    canvas_->fill(inside, face);
    canvas_->fill({inside.x, inside.y, inside.width, std::max(1.0F, std::round(unit_))},
                  media::white.faded(0.07F));
    canvas_->fill({inside.x, box.y, inside.width, rim}, border);
    canvas_->fill({inside.x, inside.bottom(), inside.width, rim}, border);
    canvas_->fill({box.x, inside.y, rim, inside.height}, border);
    canvas_->fill({inside.right(), inside.y, rim, inside.height}, border);
}

void Painter::line(Vec2 from, Vec2 to, float thickness, Colour colour) {
    canvas_->line(from * unit_, to * unit_, thickness * unit_, colour);
}

void Painter::diamond(Vec2 centre, float radius, Colour colour) {
    const Vec2 at = centre * unit_;
    const float reach = radius * unit_;
    canvas_->polygon(
        std::array{at + Vec2{0, -reach}, at + Vec2{reach, 0}, at + Vec2{0, reach}, at + Vec2{-reach, 0}},
        colour);
}

void Painter::arrowhead(Vec2 centre, float radius, float towards, Colour colour) {
    const Vec2 at = centre * unit_;
    const float reach = radius * unit_;
    const float tip = std::copysign(reach * 0.7F, towards);
    canvas_->polygon(std::array{at + Vec2{-tip, -reach}, at + Vec2{tip, 0}, at + Vec2{-tip, reach}}, colour);
}

void Painter::sprite(std::string_view name, const Rect& area, Colour tint, int frame, bool faces_west) {
    const Rect box = to_pixels(area);
    // Sprites have clear margins, so one may be slightly larger than its box.
    const float scale = std::max(1.0F, std::floor((std::min(box.width, box.height) / tile_size) + 0.2F));
    const Vec2 size{scale * tile_size, scale * tile_size};
    sprites_->atlas().draw(*canvas_, (*sprites_)[name].pose(frame, faces_west).plain,
                           Rect::at((box.centre() - (size * 0.5F)).rounded(), size), {.tint = tint});
}

void Painter::glow(const Rect& area, Colour colour) {
    sprites_->atlas().draw(*canvas_, sprites_->shapes().glow, to_pixels(area),
                           {.tint = colour, .blend = platform::Blend::add});
}

float Painter::least_for(float size) const {
    return phone_ ? least_text_size : size * least_shrink;
}

platform::TextStyle Painter::style(const Type& type) const {
    return {.size = type.size * unit_, .colour = colour(type.tone), .bold = type.bold, .align = type.align};
}

float Painter::width(std::string_view text, const Type& type) {
    return (type_->width(text, style(type)) + 1) / unit_;
}

void Painter::text(const Rect& box, std::string_view text, const Type& type) {
    if (text.empty()) {
        return;
    }
    const Rect area = to_pixels(box);
    platform::TextStyle fitted = style(type);
    const float least = least_for(type.size) * unit_;
    while (fitted.size - 1 >= least && type_->width(text, fitted) > area.width) {
        fitted.size -= 1;
    }
    const std::string shown = type_->shorten(text, area.width, fitted);
    Vec2 anchor{area.x, area.centre().y - (type_->line_height(fitted) / 2)};
    if (type.align != Align::left) {
        anchor.x = type.align == Align::centre ? area.centre().x : area.right();
    }
    const Rect drawn = type_->draw(shown, anchor, fitted);
    lettering_.push_back({std::string(text), to_units(drawn), layer_, shown != text, fitted.size});
}

void Painter::label(const Rect& box, const std::string& text, const Type& type) {
    Type small = type;
    small.size = std::max(least_for(type.size), least_text_size);
    const std::array lines{Line{text, type.tone, type.bold}};
    const float tall = height(lines, box.width, small.size);
    if (width(text, small) <= box.width || tall > box.height) {
        this->text(box, text, type);
    } else {
        paragraphs(centred(box, box.width, tall), lines, small.size, type.align);
    }
}

std::vector<std::string> Painter::wrap(std::string_view text, float width, const Type& type) {
    return type_->wrap(text, std::floor(width * unit_) - 1, style(type));
}

float Painter::line_height(float size) {
    return std::max(type_->line_height(style({.size = size})) / unit_, size * leading);
}

float Painter::height(std::span<const Line> lines, float width, float size) {
    float total = 0;
    for (const Line& line : lines) {
        const std::size_t rows = wrap(line.text, width, {.size = size, .bold = line.bold}).size();
        total += (static_cast<float>(rows) * line_height(size)) + (size * paragraph_gap);
    }
    return std::max(0.0F, total - (size * paragraph_gap));
}

float Painter::paragraphs(const Rect& box, std::span<const Line> lines, float size, Align align) {
    const float least = least_for(size);
    while (size - 1 >= least && height(lines, box.width, size) > box.height + 1) {
        size -= 1;
    }
    const float step = line_height(size);
    float top = box.y;
    for (const Line& line : lines) {
        const Type type{size, line.tone, line.bold, align};
        for (const std::string& row : wrap(line.text, box.width, type)) {
            if (top + step > box.bottom() + 1) {
                lettering_.push_back({row, {box.x, top, 0, 0}, layer_, true});
                return top - box.y;
            }
            text({box.x, top, box.width, step}, row, type);
            top += step;
        }
        top += size * paragraph_gap;
    }
    return top - box.y;
}

float Painter::paragraph(const Rect& box, std::string text, const Type& type) {
    const std::array lines{Line{std::move(text), type.tone, type.bold}};
    return paragraphs(box, lines, type.size, type.align);
}

} // namespace carom::view
