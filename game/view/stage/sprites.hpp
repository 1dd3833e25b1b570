// Every sprite in one atlas, with the mirrored, outlined and turned forms that the stage draws. Making these
// ahead of time keeps each draw a plain copy, which is by far the cheapest on the software renderer.
#pragma once

#include "engine/platform/atlas.hpp"

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace carom {
struct Media;
}

namespace carom::view {

using platform::Region;

// One picture in its three forms. The last two are white, to be tinted.
struct SpriteForms {
    Region plain;
    Region silhouette;
    Region contour;
};

struct SpriteArt {
    // By frame, then east and west. A sprite with one frame has it twice.
    std::array<std::array<SpriteForms, 2>, 2> poses;
    // Of a shot: evenly round the circle, clockwise from east.
    std::vector<SpriteForms> headings;
    // Its most vivid colour, for the light and the sparks that it gives off.
    media::Colour glow;

    [[nodiscard]] const SpriteForms& pose(int frame = 0, bool faces_west = false) const;
    [[nodiscard]] const SpriteForms& heading(platform::Vec2 direction) const;
};

class Sprites {
public:
    // Throws data::BadInput if a PNG cannot be decoded.
    Sprites(const platform::Canvas& canvas, const Media& media);

    // An unknown name gives a chequered square.
    [[nodiscard]] const SpriteArt& operator[](std::string_view name) const;
    [[nodiscard]] bool contains(std::string_view name) const { return art_.contains(name); }
    [[nodiscard]] const std::map<std::string, SpriteArt, std::less<>>& all() const { return art_; }
    [[nodiscard]] const platform::Atlas& atlas() const { return atlas_; }

    // Fills `area`, whose sides should be a multiple of 16.
    void draw(platform::Canvas& canvas, std::string_view name, const platform::Rect& area,
              media::Colour tint = media::white, int frame = 0) const;

    // White shapes, to be tinted.
    struct Shapes {
        Region glow;   // a soft spot, two tiles across
        Region shadow; // what a body stands on
        Region hatch;  // a tile of diagonal stripes
    };
    [[nodiscard]] const Shapes& shapes() const { return shapes_; }

private:
    std::map<std::string, SpriteArt, std::less<>> art_;
    SpriteArt missing_;
    Shapes shapes_;
    platform::Atlas atlas_;
};

// The first frame of a sprite, enlarged, for a window's icon. Empty if there is no such sprite.
media::Image enlarged_sprite(const Media& media, std::string_view name, int scale);

} // namespace carom::view
