// What the player must be told about content that did not stop the game: the mods that were left out, and
// text that the font cannot draw. Each result is ready for Notices::warn.
#pragma once

#include "engine/platform/typesetter.hpp"
#include "game/view/library.hpp"

namespace carom::view {

[[nodiscard]] std::vector<std::string> content_warnings(const Library& library, platform::Typesetter& type);
// Of a scenario or a mod. Empty if all of its text can be drawn.
[[nodiscard]] std::string undrawable_text(const data::Document& document, platform::Typesetter& type);

} // namespace carom::view
