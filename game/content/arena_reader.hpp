// Reads an arena layout, and checks that it can be played.
//
//     #  wall       ~  chasm         /  \  mirrors     %  either mirror     ?  a pillar, or none
//     .  floor      G  gate          @  the hero       L  the lantern       ^  one of the act's traps, or
//     none
//
// Any other character is a key of `traps`.
#pragma once

#include "game/content/content_reader.hpp"
#include "game/model/run_content.hpp"

namespace carom {

// The keys `map` and `traps`.
void read_layout(const ContentReader& reader, const data::Value& value, ArenaDef& arena);

} // namespace carom
