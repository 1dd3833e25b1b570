// The workshop's pixel editor.
#pragma once

#include "game/view/screen.hpp"

#include <string>

namespace carom::view {

struct Shell;

// Opens over another screen. `mod` is the name of the one to save into, and must outlive it.
ScreenPointer sprite_editor(Shell& shell, std::string& mod);

} // namespace carom::view
