// The real flight of a shot, from one contact to the next.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

// Flies a shot through the rest of its allowance, or an instant one through its whole range, running commands
// after each hit so that it goes on through live state. The shot may be gone.
void sweep_shot(const Combat& combat, Entity shot);

// Runs a shot's `on_tick` hooks.
void run_tick_hooks(const HookRunner& hooks, Flight& flight, Shot& shot);

} // namespace carom
