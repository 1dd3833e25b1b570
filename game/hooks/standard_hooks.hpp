// Each file of the game's own hooks ends with one of these, which lists the types in it.
#pragma once

#include "game/hooks/hook_types.hpp"

namespace carom {

void add_wound_effects(HookTable& table);
void add_status_effects(HookTable& table);
void add_movement_effects(HookTable& table);
void add_creature_effects(HookTable& table);
void add_arena_effects(HookTable& table);
void add_damage_effects(HookTable& table);
void add_course_effects(HookTable& table);
void add_turning_effects(HookTable& table);
void add_hit_conditions(HookTable& table);
void add_state_conditions(HookTable& table);
void add_choosing_targeters(HookTable& table);
void add_lane_targeters(HookTable& table);

} // namespace carom
