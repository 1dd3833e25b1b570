// What the game's own side panel would show, which the docks take the place of: hulls, purse and the next
// wave.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

// Into the present window.
void draw_vitals(const DebugState& state);

} // namespace carom::debug
