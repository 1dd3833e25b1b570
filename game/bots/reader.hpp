// The bot that plays as a person does. It looks at the lines in the room, and picks out the few tiles where a
// bend would line a shot up with a foe. It forecasts those for one turn, takes the best, and then chooses an
// action in the same way. With a wider `Gaze` it stands for a player who sweeps the pointer over every tile.
#pragma once

#include "game/bots/bot.hpp"
#include "game/sim/forecast.hpp"

namespace carom {

enum class Gaze : bool { likeliest_tiles, every_tile };

class Reader final : public Bot {
public:
    static constexpr std::size_t most_adjustments_tried = 8;

    explicit Reader(Gaze gaze) : gaze_(gaze) {}

    Input decide(const Simulation& simulation) override;

private:
    Gaze gaze_;
    Forecaster forecaster_;
};

// An adjustment, and the action that it is meant for.
struct Idea {
    Adjustment adjustment;
    Intent intent;
};

// The bends that line a shot up with a foe, as the eye finds them: the foes' shots first, then the shots with
// most corners, and then the nearest foes. `room` has no adjustment planned.
[[nodiscard]] std::vector<Idea> likeliest_ideas(const Simulation& room, const Forecast& waiting);

} // namespace carom
