#include "game/view/stage/camera.hpp"

#include <algorithm>

namespace carom::view {
namespace {

// However small the map, the fitted view has room for this many tiles.
constexpr int fewest_columns = 11;
constexpr int fewest_rows = 7;
// A map that does not fit opens with about this many in view.
constexpr int roaming_columns = 30;
constexpr int roaming_rows = 19;

// Centred if the map is the smaller; otherwise the view stays within it.
float keep_within(float focus, float map, float view) {
    return map <= view ? map / 2 : std::clamp(focus, view / 2, map - (view / 2));
}

} // namespace

Vec2 art_of(Point point) {
    return platform::vec2(point.x, point.y) * (tile_size / units_per_tile);
}

Vec2 art_of(Tile tile) {
    return (platform::vec2(tile.x, tile.y) + Vec2{0.5F, 0.5F}) * tile_size;
}

Tile tile_under(Vec2 art) {
    return {static_cast<int>(std::floor(art.x / tile_size)), static_cast<int>(std::floor(art.y / tile_size))};
}

void Camera::set_map(int columns, int rows) {
    if (columns != columns_ || rows != rows_) {
        columns_ = columns;
        rows_ = rows;
        fit();
    }
}

void Camera::set_viewport(const Rect& viewport) {
    viewport_ = Rect::at(viewport.corner().rounded(), viewport.size().rounded());
}

void Camera::fit() {
    chosen_scale_.reset();
    wanted_focus_ = map_size() * 0.5F;
}

void Camera::pan(Vec2 pixels) {
    wanted_focus_ = focus() - (pixels * (1 / static_cast<float>(scale())));
}

void Camera::zoom(int steps, Vec2 pixel) {
    const Vec2 anchor = to_art(pixel);
    const int closest = 2 * std::max(1, scale_to_show(fewest_columns, fewest_rows));
    chosen_scale_ = std::clamp(scale() + steps, 1, closest);
    wanted_focus_ = anchor - ((pixel - viewport_.centre()) * (1 / static_cast<float>(scale())));
}

void Camera::keep_in_view(Tile tile) {
    const Vec2 slack = viewport_.size() * (0.3F / static_cast<float>(scale()));
    const Vec2 target = art_of(tile);
    wanted_focus_ = {std::clamp(focus().x, target.x - slack.x, target.x + slack.x),
                     std::clamp(focus().y, target.y - slack.y, target.y + slack.y)};
}

int Camera::scale_to_show(int columns, int rows) const {
    return static_cast<int>(std::min(viewport_.width / (static_cast<float>(columns) * tile_size),
                                     viewport_.height / (static_cast<float>(rows) * tile_size)));
}

int Camera::scale() const {
    constexpr int fewest_when_tight = 8;
    const int whole_map =
        tight_
            ? scale_to_show(std::max(columns_ - 1, fewest_when_tight), std::max(rows_ - 1, fewest_when_tight))
            : scale_to_show(std::max(columns_, fewest_columns), std::max(rows_, fewest_rows));
    return chosen_scale_.value_or(std::max({1, whole_map, scale_to_show(roaming_columns, roaming_rows)}));
}

Vec2 Camera::map_size() const {
    return platform::vec2(columns_, rows_) * tile_size;
}

Vec2 Camera::focus() const {
    const Vec2 view = viewport_.size() * (1 / static_cast<float>(scale()));
    return {keep_within(wanted_focus_.x, map_size().x, view.x),
            keep_within(wanted_focus_.y, map_size().y, view.y)};
}

// A whole pixel, so that every sprite pixel is the same size on the screen.
Vec2 Camera::origin() const {
    return (viewport_.centre() - (focus() * static_cast<float>(scale()))).rounded();
}

Vec2 Camera::to_screen(Vec2 art) const {
    return origin() + (art * static_cast<float>(scale()));
}

Vec2 Camera::to_art(Vec2 pixel) const {
    const Vec2 offset = pixel - origin();
    return {offset.x / static_cast<float>(scale()), offset.y / static_cast<float>(scale())};
}

Rect Camera::area_of(Tile tile) const {
    const float side = tile_size * static_cast<float>(scale());
    return Rect::around(to_screen(art_of(tile)), {side, side});
}

std::optional<Tile> Camera::tile_at(Vec2 pixel) const {
    const Vec2 art = to_art(pixel);
    if (!viewport_.contains(pixel) || !Rect::at({}, map_size()).contains(art)) {
        return std::nullopt;
    }
    return tile_under(art);
}

TileBox Camera::visible() const {
    const Tile first = tile_under(to_art(viewport_.corner()));
    const Tile last = tile_under(to_art({viewport_.right() - 1, viewport_.bottom() - 1}));
    return {{std::max(first.x, 0), std::max(first.y, 0)},
            {std::min(last.x, columns_ - 1), std::min(last.y, rows_ - 1)}};
}

} // namespace carom::view
