// Playing a painted room. Nothing is saved or recorded, and leaving goes back to the workshop as it was.
#pragma once

#include "game/view/screen.hpp"
#include "game/workshop/room_draft.hpp"

namespace carom::view {

struct Shell;

// `draft` is as `as_saved` gives it, and has no fault. If it still cannot be played, this says why and stays
// on the present screen.
void begin_trial(Shell& shell, const RoomDraft& draft, const ScreenPointer& editor);

} // namespace carom::view
