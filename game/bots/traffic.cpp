#include "game/bots/traffic.hpp"

namespace carom {
namespace {

// For each tile of flight, since a far foe is the likelier to be out of range or behind another.
constexpr double fading = 0.96;

} // namespace

void Traffic::add(Tile tile, double chance) {
    const auto add_share = [&](Tile to, double share) {
        if (map_->walkable(to)) {
            chances_[map_->index(to)] += (1 - at(to)) * chance * share;
        }
    };
    add_share(tile, 0.75);
    for (const Direction way : all_directions) {
        add_share(tile + offset_of(way), 0.03);
    }
}

void Traffic::look_down_lanes() {
    seen_.assign(chances_.size(), {});
    for (const Direction lane : all_directions) {
        const Offset step = offset_of(lane);
        // Against the lane, so that the next tile along it is always done first.
        for (int row = 0; row < map_->height; ++row) {
            for (int column = 0; column < map_->width; ++column) {
                const Tile tile{step.x > 0 ? map_->width - 1 - column : column,
                                step.y > 0 ? map_->height - 1 - row : row};
                const Tile next = tile + step;
                if (map_->at(next) == Terrain::floor || map_->at(next) == Terrain::chasm) {
                    seen_[map_->index(tile)][static_cast<std::size_t>(lane)] =
                        at(next) + ((1 - at(next)) * fading * seen(next, lane));
                }
            }
        }
    }
}

double Traffic::seen(Tile from, Direction lane) const {
    return seen_[map_->index(from)][static_cast<std::size_t>(lane)];
}

double Traffic::beside(Tile tile, Direction heading) const {
    const auto turned = [&](std::size_t eighths) {
        return all_directions[(static_cast<std::size_t>(heading) + eighths) % 8];
    };
    return 1 - ((1 - seen(tile, turned(2))) * (1 - seen(tile, turned(6))));
}

} // namespace carom
