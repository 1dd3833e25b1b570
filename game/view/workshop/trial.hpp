// Playing a painted room. Nothing is saved or recorded, and leaving goes back to the workshop as it was.
#pragma once

#include "game/view/screen.hpp"
#include "game/workshop/room_draft.hpp"

#include <functional>

namespace carom::view {

struct Shell;

struct Trial {
    RoomDraft draft; // as `as_saved` gives it, and with no fault
    ScreenPointer editor;
    // Is given the input words with which the player has solved a puzzle.
    std::function<void(std::vector<std::string>)> when_solved;
};

// If the room cannot be played after all, this says why and stays on the present screen.
void begin_trial(Shell& shell, Trial trial);

} // namespace carom::view
