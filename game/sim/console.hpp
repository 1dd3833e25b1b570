// The inputs that take no time and reach straight into the fight: for scenarios and the debug console.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/input.hpp"

#include <optional>

namespace carom {

// Each is over, with all that it sets off, when it returns. A refused one changes nothing.
std::optional<Refusal> run_console_input(ecs::World& world, const HitInput& hit);
std::optional<Refusal> run_console_input(ecs::World& world, const AfflictInput& afflict);
std::optional<Refusal> run_console_input(ecs::World& world, const ShootInput& shoot);
std::optional<Refusal> run_console_input(ecs::World& world, const PlaceInput& place);
std::optional<Refusal> run_console_input(ecs::World& world, const RefreshInput& order);
// These two reach into the run.
std::optional<Refusal> run_console_input(ecs::World& world, const GiveInput& gift);
std::optional<Refusal> run_console_input(ecs::World& world, const JumpInput& jump);

} // namespace carom
