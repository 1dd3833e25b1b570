// Players that are programs. A bot sees what a player sees and answers with one input, which the caller
// submits.
//
// A bot keeps nothing from one turn to the next, so a loaded game goes on exactly as it would
// have.
#pragma once

#include "game/sim/simulation.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace carom {

class Bot {
public:
    virtual ~Bot() = default;

    // An intent, an adjustment or a choice that `simulation` will accept. The hero is ready, and the run is
    // not over.
    virtual Input decide(const Simulation& simulation) = 0;
};

std::span<const std::string_view> bot_names();

// Null for a name that is not among `bot_names`.
std::unique_ptr<Bot> make_bot(std::string_view name);

} // namespace carom
