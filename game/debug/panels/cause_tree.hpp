// Draws causes as a tree. A click on one goes to its moment, selects its subject and lights it in the arena.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

class CauseTree {
public:
    // Folding a cause changes its `open`.
    void draw(DebugState& state, why::Cause& cause);

private:
    void draw_branch(DebugState& state, why::Cause& cause);

    const why::Cause* root_ = nullptr;    // while it is drawn
    const why::Cause* clicked_ = nullptr; // only ever compared
};

} // namespace carom::debug
