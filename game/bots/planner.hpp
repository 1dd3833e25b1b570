// The bot that plays to win. It estimates every adjustment by tracing lanes, forecasts the likeliest together
// with an action, follows the best few for two more turns with the hero standing still, and takes whichever
// leaves the best world. Once the adjustment is planned, it looks again at every kind of action.
#pragma once

#include "game/bots/bot.hpp"
#include "game/bots/handicap.hpp"
#include "game/sim/forecast.hpp"

#include <deque>

namespace carom {

class Planner final : public Bot {
public:
    explicit Planner(Handicap handicap) : handicap_(handicap) {}

    Input decide(const Simulation& simulation) override;

private:
    Handicap handicap_;
    Forecaster forecaster_;
    std::deque<Simulation> outcomes_; // of the options being weighed; kept for their memory
};

} // namespace carom
