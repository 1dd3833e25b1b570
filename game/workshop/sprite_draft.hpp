// A sprite as it is being drawn, and as TOML. Its pixels are all colours of the palette.
#pragma once

#include "engine/core/geometry.hpp"
#include "game/content/media.hpp"

namespace carom {

using SpriteFrames = std::vector<media::Image>;

// Gives `colour` to the pixel, and to all of its own colour that are joined to it by their sides.
void flood_fill(media::Image& frame, Tile pixel, media::Colour colour);

// Each pixel as the nearest colour of the palette, for a picture that came from a PNG file.
media::Image in_palette(const media::Image& frame, const Palette& palette);

// The table `[sprite.ID]`.
std::string sprite_text(const std::string& id, const SpriteFrames& frames, const Palette& palette);

} // namespace carom
