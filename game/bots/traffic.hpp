// Where foes are likely to stand in the coming turns, and so what a shot in any lane is likely to meet.
#pragma once

#include "game/model/map.hpp"

#include <array>
#include <vector>

namespace carom {

class Traffic {
public:
    // `map` must outlive it.
    explicit Traffic(const Map& map) : map_(&map), chances_(map.cells.size()) {}

    // A route is only a guess, so some of the chance goes to the tiles beside this one.
    void add(Tile tile, double chance);
    // Works out `beside`, once everything has been added.
    void look_down_lanes();

    // The chance that a foe stands on this tile of the map, in any one turn.
    [[nodiscard]] double at(Tile tile) const { return chances_[map_->index(tile)]; }
    // The chance that a pane on this tile could bend a shot with this heading into a foe.
    [[nodiscard]] double beside(Tile tile, Direction heading) const;

private:
    [[nodiscard]] double seen(Tile from, Direction lane) const;

    const Map* map_;
    std::vector<double> chances_;
    std::vector<std::array<double, 8>> seen_; // from each tile, down each lane
};

} // namespace carom
