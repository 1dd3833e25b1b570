// Limits on every place, direction and moment in a world, wherever it is stored, so that no arithmetic on
// them can overflow.
#pragma once

#include "engine/ecs/world.hpp"

#include <optional>
#include <string>

namespace carom {

// Names the first component or resource with a field past its limit.
std::optional<std::string> field_out_of_limits(const ecs::World& world);

} // namespace carom
