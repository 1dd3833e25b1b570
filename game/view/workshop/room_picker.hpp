// Choosing a room for the workshop to open: a blank one, any arena, a puzzle of the game or a mod's scenario.
#pragma once

#include "game/view/screen.hpp"
#include "game/workshop/room_text.hpp"

#include <functional>

namespace carom::view {

struct Shell;

struct OpenedRoom {
    RoomDraft draft;
    RoomCaption caption{"my_room"};
    std::string mod; // the name of the one that it is from, if any
    std::vector<std::string> solution;
};

ScreenPointer room_picker(Shell& shell, const std::function<void(OpenedRoom)>& open);

} // namespace carom::view
