// The bot that gives any legal input.
//
// Its dice come from the state of the world. A free input and its undoing leave that as it was, so the bot
// also counts its decisions, but only since time last passed.
#pragma once

#include "game/bots/bot.hpp"

namespace carom {

class RandomBot final : public Bot {
public:
    Input decide(const Simulation& simulation) override;

private:
    Tick counted_at_;
    std::uint64_t decisions_ = 0;
};

} // namespace carom
