// Changes made from the inspector. They are inputs like any other, so replays include them.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/input.hpp"

#include <optional>

namespace carom {

// Between ticks. An edit that would leave the world impossible is refused, and then nothing changes.
std::optional<Refusal> apply_edit(ecs::World& world, const EditInput& edit);

// Between two steps. It is also refused if it would spoil an action that is still waiting for its step.
std::optional<Refusal> apply_edit_within_tick(ecs::World& world, const EditInput& edit);

} // namespace carom
