// What taking an offer would change, found by taking it in a copy of the world.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/input.hpp"
#include "game/view/ui/card.hpp"

namespace carom::view {

// A line for each figure of the hero's side that differs, such as "Archer damage: 4 → 9". The price is left
// out, and need not be affordable. Empty if the choice would be refused for any other reason.
[[nodiscard]] std::vector<Line> before_and_after(const ecs::World& world, const Choice& choice);

} // namespace carom::view
