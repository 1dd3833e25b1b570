// Draws over the arena, in its own coordinates, under the panels.
#pragma once

#include "engine/core/geometry.hpp"
#include "game/debug/widgets.hpp"
#include "game/view/stage/camera.hpp"
#include "game/view/stage/plate_layout.hpp"

namespace carom::debug {

class Sketch {
public:
    // Within an ImGui frame. Drawing is clipped to the camera's viewport for as long as this lives.
    // Labels keep off `plates`, which are in pixels.
    explicit Sketch(const view::Camera& camera, std::span<const platform::Rect> plates = {});
    ~Sketch();
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;

    [[nodiscard]] const view::TileBox& visible() const { return visible_; }
    [[nodiscard]] bool shows(Tile tile) const { return visible_.contains(tile); }

    // Nothing more is drawn outside a room of this size.
    void clip_to(Offset tiles) const;

    void outline(Tile tile, ImU32 colour, float thickness = 2) const;
    void fill(Tile tile, ImU32 colour) const;
    void ring(Tile centre, Fixed tiles, ImU32 colour) const;
    void dot(Point at, ImU32 colour) const;
    void line(Point from, Point to, ImU32 colour, float thickness = 1.5F) const;
    void arrow(Point from, Point to, ImU32 colour) const;
    // An arrow `tiles` long.
    void pointer(Point from, Offset direction, float tiles, ImU32 colour) const;

    // Labels cover this tile only if they must.
    void spare(Tile tile) const;

    enum class Edge : std::uint8_t { top, bottom };
    // At that edge if there is room, and else nearby with a line to the tile. It covers no other label, and
    // one that finds no room is left out. Gives its area in pixels.
    std::optional<platform::Rect> label(Tile tile, Edge edge, const std::string& words, ImU32 colour) const;

private:
    [[nodiscard]] ImVec2 at(platform::Vec2 pixel) const;
    [[nodiscard]] ImVec2 at(Point point) const { return at(camera_->to_screen(point)); }
    [[nodiscard]] float tile_side() const;

    const view::Camera* camera_;
    view::TileBox visible_;
    ImDrawList* list_;
    // Like the list, these are what has been drawn so far.
    mutable view::detail::PlateLayout layout_;
    mutable int labels_ = 0;
    mutable int spared_ = 0;
};

} // namespace carom::debug
