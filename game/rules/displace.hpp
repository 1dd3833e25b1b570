// Moving a body against its will.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

// The body lands on a free, walkable tile, or nothing happens. Landing ends a hold and springs a trap there.
void displace(const Combat& combat, const command::Displace& order);

} // namespace carom
