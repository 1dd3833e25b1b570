// A modifier's reason names the rune, law or ability that made it. This finds who put that into the game.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"

#include <span>

namespace carom::why {

// Such as "a law of the marshal kit" or "a boon of the relic whetstone and socketed in the archer". `bearers`
// are the kinds of creature that may have brought it. Empty if nothing gave it, as with a wand or a trap.
std::string givers_of(const ecs::World& world, OriginId origin, std::span<const CreatureId> bearers);

} // namespace carom::why
