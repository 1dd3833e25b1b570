// The steps, zaps, throws and chores that a planner thinks worth forecasting. Some may yet be refused.
// Sparks, summons and adjustments come from the Workbench.
#pragma once

#include "game/bots/appraiser.hpp"
#include "game/bots/foe_moves.hpp"

#include <vector>

namespace carom {

// Steps and staff blows. Without `every_way`, only those that promise better footing.
std::vector<Intent> candidate_moves(const RoomReading& reading, const Appraiser& appraiser, bool every_way);

// Zaps and throws: at the most pressing foes, at traps beside them, at turners and at the party.
std::vector<Intent> candidate_strikes(const RoomReading& reading, const FoeMoves& foe_moves, bool endangered);

// Recalls.
std::vector<Intent> candidate_chores(const RoomReading& reading);

} // namespace carom
