#include "game/view/stage/sprites.hpp"

#include "engine/platform/png.hpp"
#include "game/content/media.hpp"

#include <algorithm>
#include <numbers>

namespace carom::view {
namespace {

using media::Colour;
using media::Image;
using platform::AtlasBuilder;
using platform::Vec2;

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr int heading_count = 24;

std::vector<Image> frames_of(const Sprite& sprite) {
    if (sprite.png.empty()) {
        return sprite.frames;
    }
    try {
        const Image strip = platform::decode_png(sprite.png);
        return {strip.cropped(0, 0, sprite_size, sprite_size),
                strip.cropped(strip.width() - sprite_size, 0, sprite_size, sprite_size)};
    } catch (const platform::Error& error) {
        throw data::BadInput(sprite.origin, error.what());
    }
}

// The average colour, weighted heavily towards the bright and saturated, at full brightness.
Colour glow_of(const Image& image) {
    std::array<float, 3> sum{1, 1, 1};
    for (const Colour pixel : image.pixels()) {
        const auto [dimmest, brightest] = std::minmax({pixel.red, pixel.green, pixel.blue});
        const auto weight = static_cast<float>((brightest - dimmest + 8) * brightest * pixel.alpha);
        sum[0] += weight * pixel.red;
        sum[1] += weight * pixel.green;
        sum[2] += weight * pixel.blue;
    }
    const auto level = [&](float channel) {
        return static_cast<std::uint8_t>(channel / std::ranges::max(sum) * 255);
    };
    return {level(sum[0]), level(sum[1]), level(sum[2])};
}

SpriteForms add_forms(AtlasBuilder& builder, const Image& image) {
    return {builder.add(image), builder.add(image.silhouette()), builder.add(image.contour())};
}

SpriteArt add_art(AtlasBuilder& builder, std::string_view name, const std::vector<Image>& frames) {
    SpriteArt art{.glow = glow_of(frames.front())};
    const auto add_frame = [&](const Image& image) {
        const SpriteForms facing_east = add_forms(builder, image);
        return std::array{facing_east,
                          name.starts_with("creature_") ? add_forms(builder, image.mirrored()) : facing_east};
    };
    art.poses[0] = add_frame(frames.front());
    art.poses[1] = frames.size() > 1 ? add_frame(frames.back()) : art.poses[0];
    for (int heading = 0; name.starts_with("shot_") && heading < heading_count; ++heading) {
        const float angle = full_turn * static_cast<float>(heading) / heading_count;
        art.headings.push_back(add_forms(builder, frames.front().rotated(angle)));
    }
    return art;
}

// White, as opaque as `opacity` says for each pixel's distance from the middle, where the edge is 1.
template <class Opacity>
Image round_shape(int width, int height, Opacity opacity) {
    return Image::painted(width, height, [&](int x, int y) {
        const Vec2 from_middle{static_cast<float>((2 * x) + 1 - width) / static_cast<float>(width),
                               static_cast<float>((2 * y) + 1 - height) / static_cast<float>(height)};
        return media::white.faded(opacity(std::min(from_middle.length(), 1.0F)));
    });
}

Sprites::Shapes add_shapes(AtlasBuilder& builder) {
    const auto stripes = [](int x, int y) {
        return (x + y) % 4 == 0 ? media::white : media::white.faded(0.3F);
    };
    return {
        .glow = builder.add(
            round_shape(2 * sprite_size, 2 * sprite_size, [](float out) { return (1 - out) * (1 - out); })),
        .shadow = builder.add(round_shape(16, 6, [](float out) { return out < 0.95F ? 1.0F : 0.0F; })),
        .hatch = builder.add(Image::painted(sprite_size - 2, sprite_size - 2, stripes)),
    };
}

} // namespace

const SpriteForms& SpriteArt::pose(int frame, bool faces_west) const {
    return poses[frame % 2 != 0 ? 1 : 0][faces_west ? 1 : 0];
}

const SpriteForms& SpriteArt::heading(Vec2 direction) const {
    if (headings.empty()) {
        return pose();
    }
    return headings[std::lround((direction.angle() / full_turn + 1) * heading_count) % heading_count];
}

Sprites::Sprites(const platform::Canvas& canvas, const Media& media) {
    AtlasBuilder builder;
    for (const auto& [name, sprite] : media.sprites) {
        art_.emplace(name, add_art(builder, name, frames_of(sprite)));
    }
    const auto chequer = [](int x, int y) {
        return (x / 4 + y / 4) % 2 == 0 ? media::rgb(0xff40ff) : media::black;
    };
    missing_ = add_art(builder, {}, {Image::painted(sprite_size, sprite_size, chequer)});
    shapes_ = add_shapes(builder);
    atlas_ = platform::Atlas(canvas, builder);
}

const SpriteArt& Sprites::operator[](std::string_view name) const {
    const auto found = art_.find(name);
    return found == art_.end() ? missing_ : found->second;
}

void Sprites::draw(platform::Canvas& canvas, std::string_view name, const platform::Rect& area, Colour tint,
                   int frame) const {
    atlas_.draw(canvas, (*this)[name].pose(frame).plain, area, {.tint = tint});
}

Image enlarged_sprite(const Media& media, std::string_view name, int scale) {
    const auto found = media.sprites.find(name);
    if (found == media.sprites.end()) {
        return {};
    }
    const Image small = frames_of(found->second).front();
    return Image::painted(sprite_size * scale, sprite_size * scale,
                          [&](int x, int y) { return small.at(x / scale, y / scale); });
}

} // namespace carom::view
