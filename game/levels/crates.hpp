// Crates: a few runes and a piece, of which the hero takes one.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/levels/sockets.hpp"
#include "game/model/input.hpp"
#include "game/model/run.hpp"

#include <optional>
#include <vector>

namespace carom {

// The different runes of the next crate to be opened.
std::vector<TieredRune> roll_crate(const ecs::World& world);
// The piece in that crate. None if the hero has no room for any.
CreatureId roll_piece(const ecs::World& world);

} // namespace carom
