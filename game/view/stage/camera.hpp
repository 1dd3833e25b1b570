// Maps between tiles and the screen's pixels, at a whole-number scale. A map that fits is centred, as large
// as it can be; a larger one can be panned and zoomed.
//
// Between the two lies art space, where a tile is 16 units across and one unit is one pixel of a sprite.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/platform/geometry.hpp"

#include <optional>

namespace carom::view {

using platform::Rect;
using platform::Vec2;

inline constexpr float tile_size = 16;

// In art space.
Vec2 art_of(Point point);
Vec2 art_of(Tile tile); // its centre
Tile tile_under(Vec2 art);

// The tiles from `first` to `last`, both included.
struct TileBox {
    Tile first;
    Tile last;

    [[nodiscard]] bool contains(Tile tile) const {
        return tile.x >= first.x && tile.y >= first.y && tile.x <= last.x && tile.y <= last.y;
    }
    [[nodiscard]] TileBox grown(int margin) const {
        return {first + Offset{-margin, -margin}, last + Offset{margin, margin}};
    }

    // In reading order.
    template <class Visit>
    void each(Visit visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                visit(Tile{x, y});
            }
        }
    }
};

class Camera {
public:
    // A map of another size undoes any pan and zoom.
    void set_map(int columns, int rows);
    void set_viewport(const Rect& viewport);

    void pan(Vec2 pixels);
    // Changes the scale by `steps`, keeping what is under `pixel` in place as far as the map's edges allow.
    void zoom(int steps, Vec2 pixel);
    // Pans just enough to bring a tile well into view.
    void keep_in_view(Tile tile);
    // Undoes any pan and zoom.
    void fit();
    // For a phone, where every pixel of a tile counts: half of the outer wall may be out of view.
    void set_tight(bool tight) { tight_ = tight; }

    // Screen pixels to one pixel of a sprite.
    [[nodiscard]] int scale() const;
    [[nodiscard]] const Rect& viewport() const { return viewport_; }
    [[nodiscard]] TileBox visible() const;

    [[nodiscard]] Vec2 to_screen(Vec2 art) const;
    [[nodiscard]] Vec2 to_screen(Point point) const { return to_screen(art_of(point)); }
    [[nodiscard]] Rect area_of(Tile tile) const;
    // Nothing outside the viewport or the map.
    [[nodiscard]] std::optional<Tile> tile_at(Vec2 pixel) const;

private:
    [[nodiscard]] int scale_to_show(int columns, int rows) const;
    [[nodiscard]] Vec2 map_size() const;
    [[nodiscard]] Vec2 focus() const;
    [[nodiscard]] Vec2 origin() const;
    [[nodiscard]] Vec2 to_art(Vec2 pixel) const;

    Rect viewport_;
    bool tight_ = false;
    int columns_ = 0;
    int rows_ = 0;
    std::optional<int> chosen_scale_;
    // What the middle of the viewport shows, in art space, before it is kept within the map.
    Vec2 wanted_focus_;
};

} // namespace carom::view
