#include "game/view/stage/plate_layout.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace carom::view::detail {
namespace {

// Costs are in tiles of distance from the subject.
struct Side {
    Vec2 way;
    float cost = 0;
};

constexpr std::array<Side, 12> sides{{{{0, -1}, 0},
                                      {{0.5F, -1}, 0.1F},
                                      {{-0.5F, -1}, 0.1F},
                                      {{1, 0}, 0.12F},
                                      {{-1, 0}, 0.12F},
                                      {{0, 1}, 0.16F},
                                      {{0.5F, 1}, 0.22F},
                                      {{-0.5F, 1}, 0.22F},
                                      {{1, -1}, 0.25F},
                                      {{-1, -1}, 0.25F},
                                      {{1, 1}, 0.3F},
                                      {{-1, 1}, 0.3F}}};
constexpr float cost_of_covering = 0.55F;
constexpr float search_stride = 0.25F;
constexpr std::size_t most_avoided = 1500;

} // namespace

void PlateLayout::avoid_line(Vec2 from, Vec2 to) {
    const int dots = static_cast<int>((to - from).length() / (tile_ * search_stride)) + 1;
    for (int dot = 0; dot <= dots && avoided_.size() < most_avoided; ++dot) {
        avoid(Rect::around(between(from, to, static_cast<float>(dot) / static_cast<float>(dots)),
                           Vec2{tile_, tile_} * 0.1F));
    }
}

bool PlateLayout::is_free(const Rect& area) const {
    const bool inside = area.x >= viewport_.x && area.y >= viewport_.y && area.right() <= viewport_.right() &&
                        area.bottom() <= viewport_.bottom();
    return inside && std::ranges::none_of(taken_, [&](const Rect& other) { return other.overlaps(area); });
}

std::optional<Rect> PlateLayout::place(Vec2 size, const Rect& subject, float tiles) {
    std::optional<Rect> best;
    float least = std::numeric_limits<float>::max();
    for (int ring = 0; static_cast<float>(ring) * search_stride <= std::min(tiles, least); ++ring) {
        const float gap = static_cast<float>(ring) * search_stride;
        const Vec2 reach = ((subject.size() + size) * 0.5F) + Vec2{1 + (gap * tile_), 1 + (gap * tile_)};
        for (const Side& side : sides) {
            const Vec2 centre = subject.centre() + Vec2{side.way.x * reach.x, side.way.y * reach.y};
            const Rect area = Rect::at((centre - (size * 0.5F)).rounded(), size);
            if (gap + side.cost >= least || !is_free(area)) {
                continue;
            }
            const bool covers =
                std::ranges::any_of(avoided_, [&](const Rect& other) { return other.overlaps(area); });
            if (const float cost = gap + side.cost + (covers ? cost_of_covering : 0); cost < least) {
                least = cost;
                best = area;
            }
        }
    }
    if (best) {
        keep_clear(best->inset(-1));
    }
    return best;
}

} // namespace carom::view::detail
