// A horde seen from afar. It is drawn straight from the world, with no light, animation or sound: at that
// size they could not be told apart, and they would cost several times the tick.
#pragma once

#include "game/view/stage/frame.hpp"

namespace carom::view::detail {

// No room of the game's own is ever so crowded.
bool is_distant_horde(const ecs::World& world, const Camera& camera);

// In the scenery pass, over the bare terrain: each body on a bar of its side's colour, and each shot as a
// dot.
void draw_horde(const Frame& frame);

} // namespace carom::view::detail
