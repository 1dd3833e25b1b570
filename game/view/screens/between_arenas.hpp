// The choices between two arenas: the spoils, the fork in the route, and the shop.
#pragma once

#include "game/model/input.hpp"
#include "game/view/ui/widgets.hpp"

namespace carom {
class Session;
}

namespace carom::view {

// Draws whichever the run's phase calls for.
void draw_between_arenas(Ui& ui, const Session& session, const std::function<void(const Choice&)>& choose);

} // namespace carom::view
