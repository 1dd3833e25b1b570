// The steps, zaps, throws and chores that a planner thinks worth forecasting. Some may yet be refused.
// Sparks, summons and adjustments come from the Workbench.
#pragma once

#include "game/bots/appraiser.hpp"
#include "game/bots/outlook.hpp"

#include <vector>

namespace carom {

// Steps and staff blows. Without `every_way`, only those that promise better footing.
std::vector<Intent> candidate_moves(const Survey& survey, const Appraiser& appraiser, bool every_way);

// Zaps and throws: at the most pressing foes, at traps beside them, at turners and at the party.
std::vector<Intent> candidate_strikes(const Survey& survey, const Outlook& outlook, bool endangered);

// Recalls.
std::vector<Intent> candidate_chores(const Survey& survey);

} // namespace carom
