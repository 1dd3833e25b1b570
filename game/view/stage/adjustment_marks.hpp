// The adjustments that are planned or pointed at, drawn as ghosts over the room as it still is.
#pragma once

#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

// Whether an adjustment will take away or turn what stands on this tile, which is then drawn faintly.
bool is_adjusted(const Frame& frame, Tile tile);

// In the scenery pass: each pane and mirror as it will be.
void draw_adjusted_glass(const Frame& frame);
// In the marks pass: the way that a pane is carried, and a spirit's new facing.
void draw_adjustment_marks(const Frame& frame);

} // namespace carom::view::detail
