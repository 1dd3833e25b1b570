// Places on the screen, in real pixels (not window points), with y pointing down.
#pragma once

#include <cmath>

namespace carom::platform {

struct Vec2 {
    float x = 0;
    float y = 0;

    // The vector of length one at this angle, clockwise from east.
    static Vec2 towards(float radians) { return {.x = std::cos(radians), .y = std::sin(radians)}; }

    [[nodiscard]] float length() const { return std::sqrt((x * x) + (y * y)); }
    [[nodiscard]] float angle() const { return std::atan2(y, x); }
    // Of length one, unless it is zero.
    [[nodiscard]] Vec2 unit() const { return length() > 0 ? *this * (1 / length()) : Vec2{}; }
    // Turned clockwise by a right angle.
    [[nodiscard]] Vec2 sideways() const { return {.x = -y, .y = x}; }
    [[nodiscard]] Vec2 rounded() const { return {.x = std::floor(x + 0.5F), .y = std::floor(y + 0.5F)}; }

    Vec2 operator+(Vec2 other) const { return {.x = x + other.x, .y = y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {.x = x - other.x, .y = y - other.y}; }
    Vec2 operator*(float factor) const { return {.x = x * factor, .y = y * factor}; }
    friend bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 vec2(int x, int y) {
    return {.x = static_cast<float>(x), .y = static_cast<float>(y)};
}

inline Vec2 between(Vec2 from, Vec2 to, float amount) {
    return from + ((to - from) * amount);
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect at(Vec2 corner, Vec2 size) {
        return {.x = corner.x, .y = corner.y, .width = size.x, .height = size.y};
    }
    static Rect around(Vec2 centre, Vec2 size) { return at(centre - (size * 0.5F), size); }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Vec2 corner() const { return {.x = x, .y = y}; }
    [[nodiscard]] Vec2 size() const { return {.x = width, .y = height}; }
    [[nodiscard]] Vec2 centre() const { return corner() + (size() * 0.5F); }

    // Smaller by `margin` on every side; larger if it is negative.
    [[nodiscard]] Rect inset(float margin) const {
        return {
            .x = x + margin, .y = y + margin, .width = width - (2 * margin), .height = height - (2 * margin)};
    }
    [[nodiscard]] Rect moved(Vec2 offset) const { return at(corner() + offset, size()); }

    // The top and left edges are inside; the bottom and right edges are not.
    [[nodiscard]] bool contains(Vec2 place) const {
        return place.x >= x && place.y >= y && place.x < right() && place.y < bottom();
    }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

} // namespace carom::platform
