// Turns experience into levels, and each level into a queued crate.
#pragma once

#include "engine/ecs/scope.hpp"
#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/model/resources.hpp"
#include "game/model/run.hpp"

namespace carom {

void level_system(ecs::Scope<const Rulebook, const Purse, Levels, ecs::Appends<EventLog>> scope);

} // namespace carom
