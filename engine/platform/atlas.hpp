// Many small images packed into one texture, or into several pages if one would be too tall. Consecutive
// draws from a page share its texture, so SDL sends them to the graphics card as one batch.
#pragma once

#include "engine/platform/canvas.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace carom::platform {

// Where one image lies in its atlas.
struct Region {
    Rect part;
    std::size_t page = 0;
};

// Gathers the images of an atlas. The regions that it hands out hold in the finished atlas.
class AtlasBuilder {
public:
    Region add(const media::Image& image);
    // A later image replaces an earlier one of the same name.
    Region add(std::string name, const media::Image& image);

private:
    friend class Atlas;

    std::vector<std::pair<Region, media::Image>> images_;
    std::map<std::string, Region, std::less<>> names_;
    Vec2 cursor_;
    std::vector<float> bottoms_{1}; // by page
};

class Atlas {
public:
    Atlas() = default;
    Atlas(const Canvas& canvas, const AtlasBuilder& builder);

    [[nodiscard]] std::optional<Region> find(std::string_view name) const;

    // Stretches the image over `area`.
    void draw(Canvas& canvas, Region region, const Rect& area, Paint paint = {}) const;
    // Draws the image pixel for pixel, centred as nearly as whole pixels allow.
    void stamp(Canvas& canvas, Region region, Vec2 centre, Paint paint = {}) const;

private:
    std::vector<Texture> pages_;
    std::map<std::string, Region, std::less<>> names_;
};

} // namespace carom::platform
