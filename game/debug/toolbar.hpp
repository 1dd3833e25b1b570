// What is always within reach in the menu bar: the controls of time, the mouse's tool and the latest notice.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

// Within the menu bar.
void draw_toolbar(DebugState& state);

// Centred under `x`, `y` in window points.
void draw_notice(DebugState& state, float x, float y);

} // namespace carom::debug
