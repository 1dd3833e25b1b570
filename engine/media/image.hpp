// Colours and pictures in memory. Nothing here needs a window.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace carom::media {

// Eight bits a channel. Alpha is not premultiplied.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    // This colour with its alpha multiplied by `opacity`, which is clamped to 0..1.
    [[nodiscard]] Colour faded(float opacity) const;

    friend bool operator==(Colour, Colour) = default;
};

// The opaque colour written 0xRRGGBB.
constexpr Colour rgb(std::uint32_t digits) {
    return {.red = static_cast<std::uint8_t>(digits >> 16U),
            .green = static_cast<std::uint8_t>(digits >> 8U),
            .blue = static_cast<std::uint8_t>(digits)};
}

inline constexpr Colour transparent{.alpha = 0};
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour white = rgb(0xffffff);

// The colour `amount` of the way from one to the other; `amount` is clamped to 0..1.
[[nodiscard]] Colour mix(Colour from, Colour to, float amount);

// A rectangle of pixels, row by row from the top left.
class Image {
public:
    Image() = default;
    Image(int width, int height, Colour fill = transparent);

    // Each pixel is `colour_at(x, y)`.
    template <class ColourAt>
    static Image painted(int width, int height, ColourAt colour_at) {
        Image image(width, height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                image.set(x, y, colour_at(x, y));
            }
        }
        return image;
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::span<const Colour> pixels() const { return pixels_; }
    [[nodiscard]] std::span<Colour> pixels() { return pixels_; }

    // Everything outside the image is transparent.
    [[nodiscard]] Colour at(int x, int y) const;
    // Does nothing outside the image.
    void set(int x, int y, Colour colour);
    // Replaces the pixels under `other`, placed with its top left at x, y.
    void paste(const Image& other, int x, int y);

    [[nodiscard]] Image cropped(int x, int y, int width, int height) const;
    [[nodiscard]] Image mirrored() const;
    // Turned clockwise about its centre, within the same bounds.
    [[nodiscard]] Image rotated(float radians) const;
    // The same shape in white, to be tinted when drawn.
    [[nodiscard]] Image silhouette() const;
    // A white line round the shape, in an image that is one pixel larger on every side.
    [[nodiscard]] Image contour() const;

    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] bool contains(int x, int y) const;
    [[nodiscard]] std::size_t index(int x, int y) const;

    int width_ = 0;
    int height_ = 0;
    std::vector<Colour> pixels_;
};

} // namespace carom::media
