// What the player is pointing at: range, area, the spirit about to be summoned, the cursor and a lesson's
// hint.
#pragma once

#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

// In the scenery pass.
void draw_reach(const Frame& frame);
void draw_aiming_ground(const Frame& frame, const Aiming& aiming);
// In the marks pass.
void draw_reticle(const Frame& frame);

} // namespace carom::view::detail
