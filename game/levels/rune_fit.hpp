// Whether a rune would do anything in a spirit. This is worked out from the rune's reactions and from the
// spirit's weapon and abilities, so it holds for a mod's runes and spirits too.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"

namespace carom {

// As the boons and laws of this world have it.
bool rune_has_effect(const ecs::World& world, RuneId rune, CreatureId spirit);

} // namespace carom
