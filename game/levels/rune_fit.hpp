// Whether a rune would do anything in a spirit. This is worked out from the rune's reactions and from the
// spirit's weapon and abilities, so it holds for a mod's runes and spirits too.
#pragma once

#include "game/model/content.hpp"
#include "game/model/resources.hpp"

namespace carom {

// `build` may give the spirit abilities that its entry lacks.
bool rune_has_effect(const Content& content, const Build& build, RuneId rune, CreatureId spirit);

} // namespace carom
