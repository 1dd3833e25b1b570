// A place to try runes out: this room, refilled with hardy foes, under this run's laws.
//
// The bot builds its machine there and plays a few turns. Each trial then repeats those inputs with one more
// rune.
#pragma once

#include "game/bots/handicap.hpp"
#include "game/sim/simulation.hpp"

#include <vector>

namespace carom {

class ProvingGround {
public:
    // `seen` has a living hero.
    ProvingGround(const Simulation& seen, Handicap handicap);

    // How well the fight goes after this choice, in points.
    [[nodiscard]] double trial(const Choice& choice) const;

private:
    Handicap handicap_;
    Simulation built_;
    std::vector<Input> script_;
};

} // namespace carom
