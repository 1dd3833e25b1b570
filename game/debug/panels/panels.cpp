#include "game/debug/panels/panels.hpp"

namespace carom::debug {

std::vector<Panel> all_panels(std::vector<Overlay>& overlays, const std::string& scenario_folder) {
    return {entities_panel(),
            watches_panel(),
            overlays_panel(overlays),
            spawn_panel(),
            inspector_panel(),
            why_panel(),
            foe_finder_panel(),
            assault_panel(),
            meters_panel(),
            timeline_panel(),
            history_panel(),
            breakpoints_panel(),
            schedule_panel(),
            what_if_panel(scenario_folder),
            console_panel(),
            profiler_panel(),
            scenario_panel(scenario_folder)};
}

} // namespace carom::debug
