// Plays a recording again from its beginning, for whoever wants to know everything that happened in a game.
#pragma once

#include "game/history/recording.hpp"

#include <functional>

namespace carom {

struct Retracer {
    // After each tick and each input. The simulation's events are those of that alone.
    std::function<void(const Simulation&)> see;
    // The rest of a chapter is left out, since this version cannot load it or plays it differently.
    std::function<void()> miss = [] {};
};

void retrace(const Recording& recording, const Retracer& retracer);

} // namespace carom
