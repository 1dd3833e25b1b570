// A bot's decisions about the run: crates, routes and shops.
#pragma once

#include "game/bots/handicap.hpp"
#include "game/sim/simulation.hpp"

#include <optional>
#include <vector>

namespace carom {

// Every choice that would be accepted now, apart from calling a wave, and with only the lowest rune of a full
// socket-holder given up. Empty in a fight with no crate waiting.
std::vector<Choice> open_choices(const ecs::World& world);

// The best of them, or nothing if there are none. A rune is judged by trying it out against this arena's
// foes.
std::optional<Choice> considered_choice(const Simulation& seen, Handicap handicap);

} // namespace carom
