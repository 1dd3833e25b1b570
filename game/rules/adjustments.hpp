// Which adjustments the hero may make, and what each does.
#pragma once

#include "game/rules/creatures.hpp"
#include "game/rules/panes.hpp"

#include <optional>

namespace carom {

// Why the room or the hero's gear does not allow this, if there is a reason. How many have been made in this
// turn is not looked at.
using AdjustCheck = Arena::Scope::With<const HeroGear, const Bound>;
std::optional<Refusal> refusal_of(AdjustCheck scope, const Adjustment& adjustment);

// How many more can be planned for this turn.
int adjustments_left(ecs::Scope<const Clock, const HeroGear, const Adjustments> scope);

// Carries out those that are planned and still possible. The commands of a new pane's hooks wait for the
// caller.
using AdjustScope = SpawnScope::With<const HeroGear, const Bound, Pieces, Adjustments, Map, Body>;
void make_adjustments(const AdjustScope& combat);

} // namespace carom
