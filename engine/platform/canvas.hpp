// Draws shapes and textures, in call order, blended by their alpha. Curved and slanted edges are
// smoothed; upright rectangles snap to whole pixels so that they stay crisp.
#pragma once

#include "engine/media/image.hpp"
#include "engine/platform/geometry.hpp"
#include "engine/platform/rasteriser.hpp"
#include "engine/platform/texture.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace carom::platform {

class Window;

using media::Colour;

// `multiply` scales what is there by colour + (1 - alpha), so it can brighten as well as darken.
enum class Blend : std::uint8_t { replace, over, add, multiply };

// How a texture's pixels reach the canvas. They are first multiplied by `tint`.
struct Paint {
    Colour tint = media::white;
    Blend blend = Blend::over;
};

class Canvas {
public:
    explicit Canvas(Window& window);

    // The whole of what is being drawn on.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }

    void clear(Colour colour);
    void fill(const Rect& area, Colour colour, Blend blend = Blend::over);
    // A border that lies inside `area`.
    void outline(const Rect& area, float thickness, Colour colour);
    void fill_rounded(const Rect& area, float radius, Colour colour);
    void outline_rounded(const Rect& area, float radius, float thickness, Colour colour);
    void line(Vec2 from, Vec2 to, float thickness, Colour colour);
    void dashed_line(Vec2 from, Vec2 to, float thickness, float dash, Colour colour);
    void disc(Vec2 centre, float radius, Colour colour);
    // A band that lies inside `radius`.
    void ring(Vec2 centre, float radius, float thickness, Colour colour);
    // Part of a ring, clockwise between two angles from east.
    void arc(Vec2 centre, float radius, float thickness, float from_radians, float to_radians, Colour colour);
    // Any simple polygon, convex or not.
    void polygon(std::span<const Vec2> corners, Colour colour);
    void draw(const Texture& texture, const Rect& part, const Rect& area, Paint paint = {});

private:
    friend class Clip;
    friend class DrawInto;

    void set_clip(const std::optional<Rect>& area);
    void set_colour(Colour colour, Blend blend);
    void trace_arc(Vec2 centre, float radius, float from_radians, float to_radians);
    void trace_rounded(const Rect& area, float radius);
    void trace_line(Vec2 from, Vec2 to, float thickness);
    void close_outline();
    void fill_outlines(Colour colour);

    SDL_Renderer* renderer_;
    std::optional<Rect> clip_;
    std::vector<Vec2> outline_;
    detail::Rasteriser rasteriser_;
};

// While it lives, drawing is confined to an area, within any clip already in force.
class Clip {
public:
    Clip(Canvas& canvas, const Rect& area);
    ~Clip();
    Clip(const Clip&) = delete;
    Clip(Clip&&) = delete;
    Clip& operator=(const Clip&) = delete;
    Clip& operator=(Clip&&) = delete;

private:
    Canvas* canvas_;
    std::optional<Rect> outer_;
};

// While it lives, the canvas draws, unclipped, into a texture made by `Texture::layer`.
class DrawInto {
public:
    DrawInto(Canvas& canvas, const Texture& layer);
    ~DrawInto();
    DrawInto(const DrawInto&) = delete;
    DrawInto(DrawInto&&) = delete;
    DrawInto& operator=(const DrawInto&) = delete;
    DrawInto& operator=(DrawInto&&) = delete;

private:
    Canvas* canvas_;
    SDL_Texture* outer_target_;
    std::optional<Rect> outer_clip_;
};

} // namespace carom::platform
