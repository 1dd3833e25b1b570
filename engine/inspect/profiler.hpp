// The Profiler panel: where a tick's time goes.
#pragma once

#include "schedule/profile.hpp"

#include <string>

namespace carom::inspect {

class InspectedWorld;

void draw_profiler(InspectedWorld& subject);

// "12.5 µs" or "2.31 ms".
std::string duration_text(schedule::Profile::Microseconds time);

} // namespace carom::inspect
