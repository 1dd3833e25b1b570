// The order of a tick, as a value that tests can query, reorder and run.
#pragma once

#include "schedule/schedule.hpp"

namespace carom {

schedule::Schedule turn_schedule();
// The same, for a world whose registry adds types of its own to the game's.
schedule::Schedule turn_schedule(const ecs::Registry& registry);

} // namespace carom
