#include "engine/media/image.hpp"

#include <algorithm>
#include <cmath>

namespace carom::media {
namespace {

std::uint8_t blend(std::uint8_t from, std::uint8_t to, float amount) {
    const float value =
        std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(amount, 0.0F, 1.0F));
    return static_cast<std::uint8_t>(std::lround(value));
}

} // namespace

Colour Colour::faded(float opacity) const {
    return {.red = red, .green = green, .blue = blue, .alpha = blend(0, alpha, opacity)};
}

Colour mix(Colour from, Colour to, float amount) {
    return {.red = blend(from.red, to.red, amount),
            .green = blend(from.green, to.green, amount),
            .blue = blend(from.blue, to.blue, amount),
            .alpha = blend(from.alpha, to.alpha, amount)};
}

Image::Image(int width, int height, Colour fill)
    : width_(width), height_(height), pixels_(index(0, height), fill) {}

bool Image::contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < width_ && y < height_;
}

std::size_t Image::index(int x, int y) const {
    return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width_)) + static_cast<std::size_t>(x);
}

Colour Image::at(int x, int y) const {
    return contains(x, y) ? pixels_[index(x, y)] : transparent;
}

void Image::set(int x, int y, Colour colour) {
    if (contains(x, y)) {
        pixels_[index(x, y)] = colour;
    }
}

void Image::paste(const Image& other, int x, int y) {
    for (int row = 0; row < other.height_; ++row) {
        for (int column = 0; column < other.width_; ++column) {
            set(x + column, y + row, other.at(column, row));
        }
    }
}

Image Image::cropped(int x, int y, int width, int height) const {
    return painted(width, height, [&](int column, int row) { return at(x + column, y + row); });
}

Image Image::mirrored() const {
    return painted(width_, height_, [&](int x, int y) { return at(width_ - 1 - x, y); });
}

Image Image::rotated(float radians) const {
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    const float centre_x = static_cast<float>(width_) / 2;
    const float centre_y = static_cast<float>(height_) / 2;
    return painted(width_, height_, [&](int x, int y) {
        const float across = static_cast<float>(x) + 0.5F - centre_x;
        const float down = static_cast<float>(y) + 0.5F - centre_y;
        return at(static_cast<int>(std::floor(centre_x + (across * cosine) + (down * sine))),
                  static_cast<int>(std::floor(centre_y - (across * sine) + (down * cosine))));
    });
}

Image Image::silhouette() const {
    return painted(width_, height_, [&](int x, int y) {
        return Colour{.red = 255, .green = 255, .blue = 255, .alpha = at(x, y).alpha};
    });
}

Image Image::contour() const {
    const auto solid = [&](int x, int y) { return at(x - 1, y - 1).alpha > 0; };
    return painted(width_ + 2, height_ + 2, [&](int x, int y) {
        const bool touches = solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
        return touches && !solid(x, y) ? white : transparent;
    });
}

} // namespace carom::media
