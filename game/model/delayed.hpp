// Effects that are waiting for their time.
#pragma once

#include "game/model/ids.hpp"

#include <vector>

namespace carom {

// A reaction with `after`, which is known by its entry and its place among that entry's reactions.
struct DelayedReaction {
    Tick due;
    Source source;
    std::int32_t reaction = 0;
    Tile tile;
    Entity other;
    Offset direction;
    std::int32_t tier = 1;
    bool of_a_shot = false;
};
CAROM_REFLECT(DelayedReaction, due, source, reaction, tile, other, direction, tier, of_a_shot)

struct DelayedReactions {
    std::vector<DelayedReaction> waiting;
};
CAROM_REFLECT(DelayedReactions, waiting)

} // namespace carom
