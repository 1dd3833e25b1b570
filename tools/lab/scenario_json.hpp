// A scenario's result as one line of JSON. Events are written from their field lists, so a new kind needs
// nothing here.
#pragma once

#include "game/scenario/scenario_run.hpp"

namespace carom::lab {

void print_scenario_json(const Scenario& scenario, const ScenarioReport& report, Tracing tracing);

} // namespace carom::lab
