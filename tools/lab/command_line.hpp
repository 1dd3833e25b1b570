// carom-lab's command line. It is given the schedule, so a program with a step of its own gets the same
// tools.
#pragma once

#include "tools/lab/commands.hpp"

#include <functional>

namespace carom::lab {

// Prints any error. `scenario` and the `schedule` commands use what `declare` returns; bots play the game's
// own.
Exit run(int argc, char** argv, const std::function<schedule::Schedule()>& declare);

} // namespace carom::lab
