// A behaviour's filters and reactions as sentences: when each runs, what it does, and how often it may.
#pragma once

#include "game/english/describe.hpp"
#include "game/english/phrasing.hpp"

namespace carom {

Description sentences(Phrasing phrasing, const Behaviour& behaviour);
// "every 2 turns", or "twice a turn".
std::string how_often(Ticks period);

} // namespace carom
