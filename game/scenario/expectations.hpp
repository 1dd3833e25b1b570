// Reads a scenario's `[expect]` table. Internal to game/sim/scenario.
#pragma once

#include "game/content/content_reader.hpp"
#include "game/scenario/scenario.hpp"

namespace carom::detail {

// Adds to the scenario's expectations, and sets its refusal. Its cast and inputs have been read.
void read_expectations(const ContentReader& reader, const data::Value& expect, Scenario& scenario);

} // namespace carom::detail
