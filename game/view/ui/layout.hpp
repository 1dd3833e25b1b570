// Layout by cutting: each call takes a strip off one side of `area`, leaves the rest there, and returns the
// strip.
#pragma once

#include "engine/platform/geometry.hpp"

#include <algorithm>

namespace carom::view {

using platform::Rect;
using platform::Vec2;

inline Rect cut_top(Rect& area, float height, float gap = 0) {
    const Rect strip{area.x, area.y, area.width, std::min(height, area.height)};
    const float taken = std::min(height + gap, area.height);
    area.y += taken;
    area.height -= taken;
    return strip;
}

inline Rect cut_bottom(Rect& area, float height, float gap = 0) {
    const Rect strip{area.x, area.bottom() - height, area.width, height};
    area.height = std::max(0.0F, area.height - height - gap);
    return strip;
}

inline Rect cut_left(Rect& area, float width, float gap = 0) {
    const Rect strip{area.x, area.y, std::min(width, area.width), area.height};
    const float taken = std::min(width + gap, area.width);
    area.x += taken;
    area.width -= taken;
    return strip;
}

inline Rect cut_right(Rect& area, float width, float gap = 0) {
    const Rect strip{area.right() - width, area.y, width, area.height};
    area.width = std::max(0.0F, area.width - width - gap);
    return strip;
}

// Equal cells that fill an area, numbered in reading order.
struct Grid {
    Rect area;
    std::size_t columns = 1;
    std::size_t rows = 1;
    float gap = 8;

    // As many cells as fit, each at least of this size.
    static Grid fitting(const Rect& area, Vec2 cell, float gap) {
        const auto count = [gap](float length, float least) {
            return std::max<std::size_t>(1, static_cast<std::size_t>((length + gap + 0.01F) / (least + gap)));
        };
        return {area, count(area.width, cell.x), count(area.height, cell.y), gap};
    }

    [[nodiscard]] std::size_t size() const { return columns * rows; }
    [[nodiscard]] Rect operator[](std::size_t index) const {
        const std::size_t row = index / columns;
        const float width = (area.width + gap) / static_cast<float>(columns);
        const float height = (area.height + gap) / static_cast<float>(rows);
        return {area.x + (width * static_cast<float>(index % columns)),
                area.y + (height * static_cast<float>(row)), width - gap, height - gap};
    }
};

// A box of this size in the middle of `area`, no larger than it.
inline Rect centred(const Rect& area, float width, float height) {
    return Rect::around(area.centre(), {std::min(width, area.width), std::min(height, area.height)});
}

// Narrower by `margin` at the left and the right.
inline Rect padded(const Rect& area, float margin) {
    return {area.x + margin, area.y, area.width - (2 * margin), area.height};
}

} // namespace carom::view
