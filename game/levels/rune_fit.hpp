// Whether a rune would do anything in a spirit. This is found by running the spirit's own hooks on a shot and
// by trying the rune's own conditions, so it holds for a mod's runes and spirits too. In doubt, the rune
// fits.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"

namespace carom {

// As the boons of this world have it.
bool rune_has_effect(const ecs::World& world, RuneId rune, CreatureId spirit);

} // namespace carom
