// What must hold of a run's resources, for a world that was loaded or edited.
#pragma once

#include "engine/ecs/world.hpp"

#include <optional>
#include <string>

namespace carom {

// The first impossible thing in Run, Waves or Levels, or nothing. The rest of the world has passed `unsound`.
std::optional<std::string> unsound_run(const ecs::World& world);

} // namespace carom
