// Draws causes as a tree. A click on one goes to its moment, selects its subject and lights it in the arena.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

class CauseTree {
public:
    // Folding a cause changes its `open`.
    void draw(DebugState& state, std::span<Cause> causes);

private:
    void draw(DebugState& state, Cause& cause);

    const Cause* clicked_ = nullptr; // only ever compared
};

} // namespace carom::debug
