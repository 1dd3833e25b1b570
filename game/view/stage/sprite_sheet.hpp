// Every sprite laid out for review: grouped by kind, named, with its frames side by side.
#pragma once

#include <string>

namespace carom::platform {
class Typesetter;
class Window;
} // namespace carom::platform

namespace carom::view {

class Sprites;

// Resizes `window`, which should be displayless, to hold the sheet. Throws platform::Error.
void save_sprite_sheet(platform::Window& window, platform::Typesetter& type, const Sprites& sprites,
                       const std::string& path);

} // namespace carom::view
