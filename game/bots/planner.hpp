// The bot that plays to win. It forecasts each candidate for one turn, follows the best few for three more
// with the hero standing still, and takes whichever leaves the best world.
#pragma once

#include "game/bots/appraiser.hpp"
#include "game/bots/bot.hpp"
#include "game/sim/forecast.hpp"

namespace carom {

class Planner final : public Bot {
public:
    explicit Planner(Handicap handicap) : handicap_(handicap) {}

    Input decide(const Simulation& simulation) override;

private:
    Handicap handicap_;
    Forecaster forecaster_;
};

} // namespace carom
