#include "engine/platform/atlas.hpp"

#include <algorithm>
#include <utility>

namespace carom::platform {
namespace {

constexpr int atlas_width = 1024;

} // namespace

Region AtlasBuilder::add(const media::Image& image) {
    // A clear gutter keeps a stretched image from picking up its neighbour's edge.
    constexpr float gutter = 1;
    const Vec2 size = vec2(image.width(), image.height());
    if (image.width() > atlas_width) {
        throw Error("an image is wider than the atlas");
    }
    if (cursor_.x + size.x > atlas_width) {
        cursor_ = {.x = 0, .y = bottom_ + gutter};
    }
    const Region region{.part = Rect::at(cursor_, size)};
    cursor_.x += size.x + gutter;
    bottom_ = std::max(bottom_, region.part.bottom());
    images_.emplace_back(region, image);
    return region;
}

Region AtlasBuilder::add(std::string name, const media::Image& image) {
    const Region region = add(image);
    names_.insert_or_assign(std::move(name), region);
    return region;
}

Atlas::Atlas(const Canvas& canvas, const AtlasBuilder& builder) : names_(builder.names_) {
    media::Image sheet(atlas_width, static_cast<int>(builder.bottom_));
    for (const auto& [region, image] : builder.images_) {
        sheet.paste(image, static_cast<int>(region.part.x), static_cast<int>(region.part.y));
    }
    texture_ = Texture(canvas.renderer(), sheet);
}

std::optional<Region> Atlas::find(std::string_view name) const {
    const auto found = names_.find(name);
    return found == names_.end() ? std::nullopt : std::optional(found->second);
}

void Atlas::draw(Canvas& canvas, Region region, const Rect& area, Paint paint) const {
    canvas.draw(texture_, region.part, area, paint);
}

void Atlas::stamp(Canvas& canvas, Region region, Vec2 centre, Paint paint) const {
    const Vec2 size = region.part.size();
    draw(canvas, region, Rect::at((centre - (size * 0.5F)).rounded(), size), paint);
}

} // namespace carom::platform
