// How much may exist, and how much may happen in one tick. Each figure grows with the map, and lies far above
// what the shipped content needs, so that only a mod that runs away meets it.
#pragma once

#include "game/model/events.hpp"
#include "game/model/map.hpp"

#include <algorithm>
#include <cstddef>

namespace carom {

inline std::size_t most_shots(const Map& map) {
    return 2048 + map.cells.size();
}

// There is room beside the shots for a body, a trap, a pool and a wreck on every tile.
inline std::size_t most_entities(const Map& map) {
    return std::min<std::size_t>(most_shots(map) + (4 * map.cells.size()), 250'000);
}

// A unit of work is one reaction considered, one effect run or one command added. A tick that has done more
// than this is busy: its hooks loose no more shots, and each hit has only `work_of_a_hit` for reactions to
// its reactions. No limit ever takes a hook out of an Assault's sum.
inline std::size_t most_work(const Map& map) {
    return 8192 + (8 * map.cells.size());
}
inline constexpr std::size_t work_of_a_hit = 256;
// At so many times `most_work` a tick is exhausted: no Assault begins, and no other hook changes the room.
inline constexpr std::size_t exhaustion = 8;

// What one tick has used. It starts afresh when the clock moves, so it is never saved.
struct Workload {
    Tick tick;
    std::size_t spent = 0;
    std::size_t spent_since_settling = 0;
    InlineVector<event::Limit, 16> reported;
};

} // namespace carom
