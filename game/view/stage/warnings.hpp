// What the player should fear whatever they choose: wind-ups, falling shells, unsafe steps and opening gates.
#pragma once

#include "game/view/stage/creature_animations.hpp"
#include "game/view/stage/label.hpp"
#include "game/view/stage/shot_trails.hpp"

namespace carom::view::detail {

// In the scenery pass: hatches the tiles that are about to be struck, and dots the safe steps.
void draw_danger_tiles(const Frame& frame, std::span<const DrawnCreature> figures,
                       std::span<const FlyingShot> shots);
// In the marks pass.
void draw_warnings(const Frame& frame, std::span<const DrawnCreature> figures,
                   std::span<const FlyingShot> shots);
void add_gate_clocks(const Frame& frame, Labels& labels);

} // namespace carom::view::detail
