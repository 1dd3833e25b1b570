// What is always within reach in the menu bar: the controls of time, the mouse's tool and the latest notice.
#pragma once

#include "game/debug/desk.hpp"

namespace carom::debug {

// Within the menu bar.
void draw_toolbar(Desk& desk);

// Centred under `x`, `y` in window points.
void draw_notice(Desk& desk, float x, float y);

} // namespace carom::debug
