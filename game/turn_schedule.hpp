// The order of a tick, as a value that tests can query, reorder and run.
#pragma once

#include "schedule/schedule.hpp"

namespace carom {

schedule::Schedule turn_schedule();

} // namespace carom
