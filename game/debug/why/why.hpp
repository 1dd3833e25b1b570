// Answers "why?" from the chronicle, which should reach back to the start of the arena.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

// It, and under it all that led to it, first cause first. `occurrence` is one of the chronicle's own.
Cause why(const DebugState& state, const Occurrence& occurrence);

// A field's present value, and under it its latest changes and what led to each.
Cause why(const DebugState& state, const inspect::Place& field);

// A hit through its seven steps, with the giver of each modifier and hook.
Cause steps_of(const DebugState& state, const Dated<AssaultTrace>& assault);

// A search, with each candidate and its verdict.
Cause verdicts_of(const DebugState& state, const Search& search);

// The wound or block that a hit was reported as; null if it carried no damage.
const Occurrence* report_of(const Chronicle& chronicle, const Dated<AssaultTrace>& assault);

Spot spot_of(const Chronicle& chronicle, const Occurrence& occurrence);

} // namespace carom::debug
