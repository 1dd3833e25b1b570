// Crates: a few runes, of which one is socketed into a kind of spirit.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/levels/sockets.hpp"
#include "game/model/input.hpp"
#include "game/model/run.hpp"

#include <optional>
#include <vector>

namespace carom {

// The different runes of the next crate to be opened.
std::vector<RuneOffer> roll_crate(const ecs::World& world);

} // namespace carom
