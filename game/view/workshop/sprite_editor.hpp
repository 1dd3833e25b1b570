// The workshop's pixel editor.
#pragma once

#include "game/view/screen.hpp"
#include "game/view/ui/widgets.hpp"

#include <string>

namespace carom::view {

struct Shell;

// Opens over another screen. `mod` is the name of the one to save into, and must outlive it.
ScreenPointer sprite_editor(Shell& shell, std::string& mod);
// A button for each draft of a sprite, which opens the editor on it.
std::vector<Button> kept_sprites(Shell& shell, std::string& mod);

} // namespace carom::view
