// The panels' font, colours and spacing.
#pragma once

namespace carom::debug {

// Before ImGui's first frame. `scale` is 1 for a window up to 1080 points tall, and `density` is the
// pixels in a point.
void apply_theme(float scale, float density);

} // namespace carom::debug
