// The panels' font, colours and spacing.
#pragma once

namespace carom::debug {

// Before ImGui's first frame. `scale` is 1 for a window up to 1080 points tall.
void apply_theme(float scale);

} // namespace carom::debug
