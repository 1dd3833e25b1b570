// Brings each wave in on its clock, and ends the arena: lost when the hero or the lantern falls, and won when
// the last wave has been beaten. A sandbox may have waves, but never ends.
#pragma once

#include "game/model/run.hpp"
#include "game/rules/combat.hpp"

namespace carom {

using WaveScope = ecs::Scope<const HeroTurn, Run, Waves, Pack, Build>;

void waves_system(Combat combat, WaveScope scope);

} // namespace carom
