// Draws the interface in one style: dark stone, cyan and gold.
//
// Everything is measured in units. The screen is at least 1280 x 720 of them divided by the text scale,
// whatever its size in pixels. A small or upright window is laid out as a phone instead, where a unit is
// about a point. Text is given a box and never leaves it: it shrinks a little, and then is cut short.
#pragma once

#include "engine/platform/typesetter.hpp"
#include "game/view/ui/card.hpp"
#include "game/view/ui/layout.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom::view {

class Sprites;

using media::Colour;
using media::rgb;
using platform::Align;

namespace stone {
inline constexpr Colour night = media::rgb(0x0c0a12);
inline constexpr Colour panel = media::rgb(0x171521);
inline constexpr Colour raised = media::rgb(0x242132);
inline constexpr Colour edge = media::rgb(0x3d3852);
} // namespace stone

struct Type {
    float size = 16;
    Tone tone = Tone::plain;
    bool bold = false;
    Align align = Align::left;
};

// A line of text as it was drawn in this frame.
struct Lettering {
    std::string text;
    Rect area;
    int layer = 0;
    bool cut_short = false;
    float size = 0; // in pixels
};

// On a phone, in points.
inline constexpr float least_text_size = 12;
inline constexpr float finger_size = 44;

struct Display {
    float text_scale = 1; // which a phone has no room for
    bool colour_blind = false;
    float pixels_a_point = 1;
    bool keeps_desktop = false; // however small the window
};

class Painter {
public:
    // All three must outlive the painter.
    Painter(platform::Canvas& canvas, platform::Typesetter& type, const Sprites& sprites);

    // Draws the picture of a card in the room that its words have left.
    std::function<void(const std::string& name, const Rect& area)> illustrate;

    void begin_frame(const Display& display);
    // What is drawn from now on may cover what was drawn before.
    void raise() { ++layer_; }

    [[nodiscard]] Rect screen() const { return to_units(canvas_->bounds()); }
    [[nodiscard]] float text_scale() const { return text_scale_; }
    [[nodiscard]] bool phone() const { return phone_; }
    [[nodiscard]] bool upright() const { return phone_ && screen().width < screen().height; }
    // The side of something to be pressed, which is `usual` on a desktop.
    [[nodiscard]] float pressable(float usual) const { return phone_ ? std::max(usual, finger_size) : usual; }
    [[nodiscard]] float button_height() const { return pressable(38); }
    [[nodiscard]] Rect to_pixels(const Rect& area) const;
    [[nodiscard]] Rect to_units(const Rect& pixels) const;
    [[nodiscard]] Vec2 to_units(Vec2 pixel) const { return pixel * (1 / unit_); }
    [[nodiscard]] Colour colour(Tone tone) const;
    [[nodiscard]] const std::vector<Lettering>& lettering() const { return lettering_; }

    void fill(const Rect& area, Colour colour);
    // A slab with clipped corners, a lit top and a border.
    void slab(const Rect& area, Colour face, Colour border, float thickness = 1);
    void line(Vec2 from, Vec2 to, float thickness, Colour colour);
    void diamond(Vec2 centre, float radius, Colour colour);
    // Points east if `towards` is positive, else west.
    void arrowhead(Vec2 centre, float radius, float towards, Colour colour);
    // At the whole-number scale that best fills `area`.
    void sprite(std::string_view name, const Rect& area, Colour tint = media::white, int frame = 0,
                bool faces_west = false);
    void glow(const Rect& area, Colour colour);

    [[nodiscard]] float width(std::string_view text, const Type& type);
    // One line, in the middle of the box's height.
    void text(const Rect& box, std::string_view text, const Type& type);

    // The same, but in two lines if it is too long for one and the box has the height.
    void label(const Rect& box, const std::string& text, const Type& type);
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, float width, const Type& type);
    [[nodiscard]] float line_height(float size);
    [[nodiscard]] float height(std::span<const Line> lines, float width, float size);
    // Wrapped lines from the top of the box. Returns the height that they took.
    float paragraphs(const Rect& box, std::span<const Line> lines, float size, Align align = Align::left);
    float paragraph(const Rect& box, std::string text, const Type& type);

private:
    [[nodiscard]] float least_for(float size) const;
    [[nodiscard]] platform::TextStyle style(const Type& type) const;

    platform::Canvas* canvas_;
    platform::Typesetter* type_;
    const Sprites* sprites_;
    float unit_ = 1;
    float text_scale_ = 1;
    bool phone_ = false;
    bool colour_blind_ = false;
    int layer_ = 0;
    std::vector<Lettering> lettering_;
};

} // namespace carom::view
