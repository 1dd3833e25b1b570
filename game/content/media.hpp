// The sprites, sounds and music of the base game and its mods, read and checked without SDL.
#pragma once

#include "engine/data/problems.hpp"
#include "engine/media/image.hpp"
#include "engine/media/synthesiser.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace carom {

struct Sources;

// Pixels along a sprite's side, and so along a tile's.
inline constexpr int sprite_size = 16;
// The resting picture, and optionally one that it alternates with.
inline constexpr int most_sprite_frames = 2;

// Either `frames` or `png` is empty.
struct Sprite {
    std::vector<media::Image> frames;
    // A file whose frames lie side by side. Its size has been checked; only the view decodes it.
    std::string png;
    data::Origin origin;
};

// By the character that stands for each colour in a frame.
using Palette = std::map<std::string, media::Colour, std::less<>>;

struct Media {
    Palette palette;
    std::map<std::string, Sprite, std::less<>> sprites;
    std::map<std::string, media::Sound, std::less<>> sounds;
    std::map<std::string, media::Sound, std::less<>> music;
};

// Reads the tables `palette`, `sprite`, `sound` and `music`. Throws data::BadInput with every problem.
Media load_media(const Sources& sources);

} // namespace carom
