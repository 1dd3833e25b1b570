// Moving a body other than by a step.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

// The body lands on a free, walkable tile, or nothing happens. Landing ends a hold and springs a trap there.
// A body that has just taken a step first meets what it stepped on, and the order waits behind what that
// causes.
void displace(const Combat& combat, const command::Displace& order, const Source& source);

} // namespace carom
