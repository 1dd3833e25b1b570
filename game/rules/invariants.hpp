// What must hold of a world between ticks.
#pragma once

#include "engine/ecs/world.hpp"

#include <optional>
#include <string>

namespace carom {

// The first thing that makes this world impossible, or nothing if the rules can safely run it. It trusts no
// field and reads no index, so it is the check for a loaded or edited world, before `rebuild_indexes`.
std::optional<std::string> unsound(const ecs::World& world);

// The same, and that the indexes agree with the components.
std::optional<std::string> broken_invariant(const ecs::World& world);

} // namespace carom
