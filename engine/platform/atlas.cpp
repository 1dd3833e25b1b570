#include "engine/platform/atlas.hpp"

#include <algorithm>
#include <utility>

namespace carom::platform {
namespace {

constexpr int atlas_width = 1024;
// Every graphics card takes a texture of this height.
constexpr int page_height = 2048;

} // namespace

Region AtlasBuilder::add(const media::Image& image) {
    // A clear gutter keeps a stretched image from picking up its neighbour's edge.
    constexpr float gutter = 1;
    const Vec2 size = vec2(image.width(), image.height());
    if (image.width() > atlas_width || image.height() > page_height) {
        throw Error("an image is wider or taller than the atlas");
    }
    if (cursor_.x + size.x > atlas_width) {
        cursor_ = {.x = 0, .y = bottoms_.back() + gutter};
    }
    if (cursor_.y + size.y > page_height) {
        cursor_ = {};
        bottoms_.push_back(1);
    }
    const Region region{.part = Rect::at(cursor_, size), .page = bottoms_.size() - 1};
    cursor_.x += size.x + gutter;
    bottoms_.back() = std::max(bottoms_.back(), region.part.bottom());
    images_.emplace_back(region, image);
    return region;
}

Region AtlasBuilder::add(std::string name, const media::Image& image) {
    const Region region = add(image);
    names_.insert_or_assign(std::move(name), region);
    return region;
}

Atlas::Atlas(const Canvas& canvas, const AtlasBuilder& builder) : names_(builder.names_) {
    auto next = builder.images_.begin();
    for (const float bottom : builder.bottoms_) {
        media::Image sheet(atlas_width, static_cast<int>(bottom));
        for (; next != builder.images_.end() && next->first.page == pages_.size(); ++next) {
            const auto& [region, image] = *next;
            sheet.paste(image, static_cast<int>(region.part.x), static_cast<int>(region.part.y));
        }
        pages_.emplace_back(canvas.renderer(), sheet);
    }
}

std::optional<Region> Atlas::find(std::string_view name) const {
    const auto found = names_.find(name);
    return found == names_.end() ? std::nullopt : std::optional(found->second);
}

void Atlas::draw(Canvas& canvas, Region region, const Rect& area, Paint paint) const {
    canvas.draw(pages_.at(region.page), region.part, area, paint);
}

void Atlas::stamp(Canvas& canvas, Region region, Vec2 centre, Paint paint) const {
    const Vec2 size = region.part.size();
    draw(canvas, region, Rect::at((centre - (size * 0.5F)).rounded(), size), paint);
}

} // namespace carom::platform
