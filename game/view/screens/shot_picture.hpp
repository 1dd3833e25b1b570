// The picture of a run's best shot: the room at that moment, the path with its multipliers, and the machine.
#pragma once

#include "game/view/records/finest_shot.hpp"
#include "game/view/ui/painter.hpp"

namespace carom::view {

void draw_finest_shot(Painter& painter, Rect area, const FinestShot& shot);

} // namespace carom::view
