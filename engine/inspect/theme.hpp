// The colours and spacing that the panels were designed with. They work in any dark style.
#pragma once

namespace carom::inspect {

// Changes the style of the present ImGui context, and leaves its fonts alone.
void apply_theme(float scale = 1);

} // namespace carom::inspect
