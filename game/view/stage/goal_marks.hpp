// Marks the pieces of a room's goal, so that they stand out from the foes as the things to go for.
#pragma once

#include "game/view/stage/creature_animations.hpp"

namespace carom::view::detail {

// In the marks pass: a dashed ring round each fixture, and an arrow that nods above it.
void draw_goal_marks(const Frame& frame, std::span<const DrawnCreature> figures);

} // namespace carom::view::detail
