// The intents that a planner thinks worth forecasting. Some may yet be refused.
#pragma once

#include "game/bots/appraiser.hpp"

#include <vector>

namespace carom {

// Steps and staff blows. Unless the hero is `endangered`, only those that promise better footing.
std::vector<Intent> candidate_moves(const Survey& survey, const Appraiser& appraiser, bool endangered);

// Zaps and throws: at the most pressing foes, at traps beside them, at spirits and at the party.
std::vector<Intent> candidate_strikes(const Survey& survey, Handicap handicap, bool endangered);

std::vector<Intent> candidate_summons(const Survey& survey);

// Recalls and recharges.
std::vector<Intent> candidate_chores(const Survey& survey, Appraiser& appraiser, Handicap handicap);

} // namespace carom
