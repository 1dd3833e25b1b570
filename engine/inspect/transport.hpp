// The controls of time, and where it stands.
#pragma once

#include "engine/inspect/inspected_world.hpp"

namespace carom::inspect {

// On one line, which may be a menu bar.
void draw_transport(InspectedWorld& subject);
// What has just happened within a step, and the notice. It draws nothing if there is neither.
void draw_notice(InspectedWorld& subject);

} // namespace carom::inspect
