// What came of playing a room, as facts that a scenario could expect, and how to say that two plays differ.
#pragma once

#include "game/sim/simulation.hpp"
#include "game/words/input_words.hpp"
#include "schedule/observation.hpp"

namespace carom::ordering {

// A room before it was played, and the creatures in it that can be spoken of.
struct Outset {
    const Simulation* start;
    const ActorNames* cast;

    // Each fact is named as its key under `[expect]` is. What a player would not notice is minor: a state of
    // mind, a facing, or a count of events.
    [[nodiscard]] schedule::Observation outcome(const Simulation& now, std::span<const Event> events) const;
    // "the orc has 20 hull; swapped, it has 30".
    [[nodiscard]] std::string in_words(const schedule::Difference& difference) const;
};

// The line under `[expect]` that holds in the declared order, and fails in the swapped one.
std::string expectation_line(const schedule::Difference& difference);

} // namespace carom::ordering
