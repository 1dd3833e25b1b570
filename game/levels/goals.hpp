// The goals of a room: setting them up, and judging them.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/goals.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/arena.hpp"

namespace carom {

// Lifts the laws of the last room's goals, and begins these. Either may be none. The party is in the room.
void begin_goals(ecs::World& world, GoalId main, GoalId side);

// Whether the main goal wins the room now. Without a goal, or with one that needs nothing, only killing does.
using GoalScope = ecs::Scope<const Rulebook, const Creature, const Goals, const Waves>;
bool goal_wins_room(GoalScope scope);
// Whether waves go on coming until that happens.
bool goal_holds_room(const RunContent& content, const Goals& goals);

// Whether it would pay if the room were won now.
bool is_met(const RunContent& content, const GoalProgress& progress);

} // namespace carom
