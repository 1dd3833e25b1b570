// Which intents the hero may submit, and how a step takes one.
#pragma once

#include "engine/ecs/scope.hpp"
#include "game/model/resources.hpp"

#include <optional>

namespace carom {

// Why the hero cannot do this, if there is a reason. Whether it is the hero's turn is not looked at.
std::optional<Refusal> refusal_of(const ecs::World& world, const Intent& intent);

// How many of the hero's orbs hold a spirit.
int orbs_in_use(const ecs::World& world);

// The waiting intent, if it is one of these actions. It is then waiting no more.
std::optional<Intent> take_intent(HeroTurn& turn, std::initializer_list<Action> actions);

} // namespace carom
