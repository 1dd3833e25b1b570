// What foes, goals and coin are worth to a bot, in points. A point is about one hull of the hero's.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/components.hpp"
#include "game/model/content.hpp"

namespace carom {

inline constexpr double worth_of_coin = 0.3;

bool is_hostile(const Content& content, const Creature& creature);

// Of a healthy foe of this kind.
double danger_of(const CreatureDef& kind);

// Of a foe that has `left` of its `toughness`. Much of it goes only with the last point.
double cost_of_foe(double danger, double left, double toughness);

// The cost that this much damage would take from a foe, after its shield and armour.
double points_for_damage(const ecs::World& world, Entity foe, double danger, double toughness, double damage);

// Of one step toward the room's goal.
double worth_of_progress(const ecs::World& world);

// Of how the room's goal and its side goal stand.
double worth_of_goals(const ecs::World& world);

} // namespace carom
