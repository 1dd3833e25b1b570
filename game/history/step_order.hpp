// The order of a schedule's steps as a replay keeps it: by their names.
#pragma once

#include "schedule/plan.hpp"

#include <string>
#include <vector>

namespace carom {

[[nodiscard]] std::vector<std::string> step_names(const schedule::Plan& plan);

// `standard` with the named steps in the given order. A step that is not named, because it is newer than
// the replay, goes where it breaks the fewest edges, which is none if the named steps break none. Throws
// reflect::Error for a name that is unknown or repeated.
[[nodiscard]] schedule::Plan plan_in_order(const schedule::Plan& standard,
                                           const std::vector<std::string>& names);

} // namespace carom
