// What each colour on the stage means. Shape says the same again: our lines are thin, and theirs are dashed
// or, if they will hurt, thick, and danger is hatched.
#pragma once

#include "engine/media/image.hpp"

namespace carom::view {

using media::Colour;
using media::rgb;

// What lies beyond the map.
inline constexpr Colour backdrop = rgb(0x0e0c14);

struct StageColours {
    Colour ours = rgb(0x54e0f0);
    Colour turned = rgb(0xffd04a); // a shot that a spirit has turned, and harm done to foes
    Colour threat = rgb(0xff4438);
    Colour healing = rgb(0x8fe86a);
    Colour shield = rgb(0x9ca8ff);
    Colour magic = rgb(0xe08af0);
    Colour plain = rgb(0xe8e4da);
    Colour ink = rgb(0x0c0a12);

    // Blue, white and orange stay apart for every common kind of colour blindness.
    static constexpr StageColours choose(bool colour_blind) {
        if (!colour_blind) {
            return {};
        }
        return {.ours = rgb(0x58b4ff),
                .turned = rgb(0xf4faff),
                .threat = rgb(0xff8a14),
                .healing = rgb(0x9cd8ff)};
    }
};

} // namespace carom::view
