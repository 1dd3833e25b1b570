// A scenario file: its map, legend, inputs, expectations and own content.
#include "game/scenario/scenario_run.hpp"
#include "tests/fuzz/harness.hpp"

#include <algorithm>

namespace carom::fuzz {

void try_input(const std::string& input) {
    Scenario scenario = parse_scenario("fuzz.toml", input, slim_sources(), slim_content());
    play_on(scenario.start, 1);
    for (ScriptLine& line : scenario.inputs) {
        line.times = std::min(line.times, 2);
    }
    scenario.solution.clear();
    const ScenarioReport report = run_scenario(scenario);
    require(report.forecast_mismatches == 0, report.failures());
    play_on(report.simulation, 1);
}

} // namespace carom::fuzz
