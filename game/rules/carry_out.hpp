// What each command does.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

// A command aimed at something that has since died or gone does nothing.
void carry_out(const Combat& combat, const Command& command, const Source& source);

} // namespace carom
