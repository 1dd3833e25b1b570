// The parts of the side panel that tell of the coming turn and of the hero's build. Each that takes `room` by
// reference draws at its top, and leaves the rest there.
#pragma once

#include "game/view/hud/hud.hpp"

namespace carom::view {

inline constexpr float heading_height = 20;

// What the forecast comes to, and who hits what of the hero's side for how much.
void draw_outlook(Ui& ui, Rect& room, const Content& content, const PanelFacts& facts);
// The panes in hand and smashed, and the adjustments left.
void draw_panes(Ui& ui, Rect& room, const ecs::World& world);
// Each spirit and the spark with its runes, as many as fit.
void draw_sockets(Ui& ui, Rect room, const ecs::World& world);

} // namespace carom::view
