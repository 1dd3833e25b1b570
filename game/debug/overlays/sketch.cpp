#include "game/debug/overlays/sketch.hpp"

#include <algorithm>

namespace carom::debug {
namespace {

// Placing a label costs more with each label and each spared tile before it.
constexpr int most_labels = 300;
constexpr int most_spared = 300;

} // namespace

Sketch::Sketch(const view::Camera& camera, std::span<const platform::Rect> plates)
    : camera_(&camera), visible_(camera.visible()), list_(ImGui::GetBackgroundDrawList()),
      layout_(camera.viewport(), camera.area_of({}).width) {
    for (const platform::Rect& plate : plates) {
        layout_.keep_clear(plate);
    }
    const platform::Rect& viewport = camera.viewport();
    list_->PushClipRect(at(viewport.corner()), at(viewport.corner() + viewport.size()), true);
}

Sketch::~Sketch() {
    list_->PopClipRect();
}

void Sketch::clip_to(Offset tiles) const {
    const ImVec2 low = list_->GetClipRectMin();
    const ImVec2 high = list_->GetClipRectMax();
    const ImVec2 first = at(Point{});
    const ImVec2 last = at(Point{tiles.x * units_per_tile, tiles.y * units_per_tile});
    list_->PopClipRect();
    list_->PushClipRect({std::max(low.x, first.x), std::max(low.y, first.y)},
                        {std::min(high.x, last.x), std::min(high.y, last.y)});
}

void Sketch::outline(Tile tile, ImU32 colour, float thickness) const {
    const platform::Rect area = camera_->area_of(tile).inset(1);
    list_->AddRect(at(area.corner()), at(area.corner() + area.size()), colour, 0, 0, thickness);
}

void Sketch::fill(Tile tile, ImU32 colour) const {
    const platform::Rect area = camera_->area_of(tile);
    list_->AddRectFilled(at(area.corner()), at(area.corner() + area.size()), ink::faded(colour, 70));
    outline(tile, colour, 1);
}

void Sketch::ring(Tile centre, Fixed tiles, ImU32 colour) const {
    constexpr int segments = 48;
    list_->AddCircle(at(centre_of(centre)), static_cast<float>(tiles.to_double()) * tile_side(),
                     ink::faded(colour, 130), segments);
}

void Sketch::dot(Point point, ImU32 colour) const {
    const ImVec2 centre = at(point);
    list_->AddRectFilled({centre.x - 1.5F, centre.y - 1.5F}, {centre.x + 1.5F, centre.y + 1.5F}, colour);
}

void Sketch::line(Point from, Point to, ImU32 colour, float thickness) const {
    list_->AddLine(at(from), at(to), colour, thickness);
}

void Sketch::arrow(Point from, Point to, ImU32 colour) const {
    draw_arrow(*list_, at(from), at(to), colour, 1.5F);
}

void Sketch::pointer(Point from, Offset direction, float tiles, ImU32 colour) const {
    const ImVec2 start = at(from);
    const platform::Vec2 reach = platform::vec2(direction.x, direction.y).unit() * (tiles * tile_side());
    draw_arrow(*list_, start, {start.x + reach.x, start.y + reach.y}, colour, 1.5F);
}

void Sketch::spare(Tile tile) const {
    const platform::Rect area = camera_->area_of(tile);
    if (++spared_ <= most_spared) {
        layout_.avoid(area.inset(area.width / 4));
    }
}

std::optional<platform::Rect> Sketch::label(Tile tile, Edge edge, const std::string& words,
                                            ImU32 colour) const {
    constexpr float farthest_tiles = 2;
    const ImVec2 text_size = ImGui::CalcTextSize(words.c_str());
    const platform::Vec2 size =
        platform::Vec2{text_size.x + 4, text_size.y} * ImGui::GetIO().DisplayFramebufferScale.x;
    const platform::Rect own = camera_->area_of(tile);
    // The layout's first choice is just above its subject.
    const platform::Rect subject =
        edge == Edge::top ? own.inset(2) : platform::Rect{own.x, own.bottom() + size.y - 2, own.width, 0};
    const std::optional<platform::Rect> area =
        ++labels_ <= most_labels ? layout_.place(size, subject, farthest_tiles) : std::nullopt;
    if (!area) {
        return std::nullopt;
    }
    if (!area->overlaps(own.inset(-2))) {
        const platform::Vec2 nearest{std::clamp(own.centre().x, area->x, area->right()),
                                     std::clamp(own.centre().y, area->y, area->bottom())};
        list_->AddLine(at(nearest), at(own.centre()), ink::faded(colour, 150));
    }
    const ImVec2 corner = at(area->corner());
    list_->AddRectFilled(corner, at(area->corner() + area->size()), IM_COL32(8, 8, 12, 200));
    list_->AddText({corner.x + 2, corner.y}, colour, words.c_str());
    return area;
}

// The camera measures in pixels, and ImGui in window points.
ImVec2 Sketch::at(platform::Vec2 pixel) const {
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    return {pixel.x / density.x, pixel.y / density.y};
}

float Sketch::tile_side() const {
    return at(camera_->area_of({}).size()).x;
}

} // namespace carom::debug
