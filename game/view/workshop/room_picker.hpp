// Choosing a room for the workshop to open: a blank one, a draft, any arena, a puzzle of the game or a mod's
// scenario.
#pragma once

#include "game/view/screen.hpp"
#include "game/view/ui/widgets.hpp"
#include "game/workshop/kept_work.hpp"

#include <functional>

namespace carom::view {

struct Shell;

ScreenPointer room_picker(Shell& shell, std::vector<Button> drafts,
                          const std::function<void(RoomWork)>& open);

} // namespace carom::view
