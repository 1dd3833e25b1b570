// The room and what lies on its floor, in the scenery pass.
#pragma once

#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

class DelayedEvents;
class Lighting;

// Floors, walls and chasms.
void draw_bare_terrain(const Frame& frame);
// The same with their edges and shadows: what the light falls on. Adds the lights that hang on the walls.
void draw_terrain(const Frame& frame, Lighting& lighting);
// Adds the light of mirrors, pools and gates.
void light_fixtures(const Frame& frame, Lighting& lighting);
// Sconces, mirrors, gates, pools, traps and wrecks, which are drawn after the light so that they stand out.
void draw_fixtures(const Frame& frame, const DelayedEvents& delayed);

} // namespace carom::view::detail
