// How far the hero has come with this room's goals.
#pragma once

#include "game/model/run.hpp"

namespace carom {

struct GoalProgress {
    GoalId goal;
    std::int32_t done = 0;
    bool spoiled = false;
};
CAROM_REFLECT(GoalProgress, goal, done, spoiled)

struct Goals {
    GoalProgress main;
    GoalProgress side;
    Tick overtime_from = never; // set by the first wave that is repeated
};
CAROM_REFLECT(Goals, main, side, overtime_from)

} // namespace carom
