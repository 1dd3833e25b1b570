// The best shot of a whole run, found by playing its recording again. It is plain data with names in place of
// ids, since each arena may have been played on other content.
#pragma once

#include "game/model/events.hpp"
#include "game/model/map.hpp"

#include <optional>
#include <string>
#include <vector>

namespace carom {
class Recording;
}

namespace carom::view {

struct FinestShot {
    struct Vertex {
        Point at;
        int multiplier = 1; // from here on
        bool ours = false;  // the same
    };
    struct Piece {
        Tile tile;
        std::string sprite;
        std::optional<Direction> glass;  // of a pane
        std::optional<Direction> facing; // of any other creature whose facing matters
        bool involved = false;           // it fired the shot, turned it or was wounded by it
        Fixed wound;
        bool slain = false;
    };

    int arena = 0;
    std::string arena_name;
    int turn = 0;
    int multiplier = 1;
    int kills = 0;
    Fixed damage;
    Map map;
    std::vector<Piece> pieces;
    std::vector<std::vector<Vertex>> paths; // its own, and then those of its copies
    std::vector<std::string> machine;       // who fired it, and then each thing that raised its multiplier
};

// The turned shot whose damage times its multiplier was highest, of those that hurt none of the hero's side.
[[nodiscard]] std::optional<FinestShot> find_finest_shot(const Recording& recording);

} // namespace carom::view
