// What must hold of a run's resources, for a world that was loaded or edited.
#pragma once

#include "engine/ecs/world.hpp"

#include <optional>
#include <string>

namespace carom {

// As `unsound`, and then the first impossible thing in Run, Waves or Levels.
std::optional<std::string> unsound_with_run(const ecs::World& world);

} // namespace carom
