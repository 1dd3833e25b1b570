// A small room and its inputs, in pieces that can be taken away one at a time. It is played through its text,
// so what the search judges is exactly the scenario that it writes.
#pragma once

#include "engine/core/geometry.hpp"

#include <string>
#include <vector>

namespace carom::ordering {

// Text that names tiles, so that it can follow them when the map is cropped.
struct TiledText {
    std::string pattern; // with `{}` for each coordinate
    std::vector<Tile> tiles;

    [[nodiscard]] std::string text() const;
};

// What stands on one tile.
struct Piece {
    char mark = '.';
    Tile tile;
    std::vector<std::string> keys; // of its legend entry, the creature first; none for terrain
};

struct TrialRoom {
    int width = 0;
    int height = 0;
    std::vector<TiledText> keys; // of the file, such as its waves
    std::vector<Piece> pieces;
    std::vector<TiledText> inputs;
    int idle = 0; // ticks that pass after the last input

    // A scenario with a run's terms, and no name or expectations.
    [[nodiscard]] std::string text() const;
    // Each with one thing removed or made plainer. Many of them cannot be played.
    [[nodiscard]] std::vector<TrialRoom> simpler() const;
};

} // namespace carom::ordering
