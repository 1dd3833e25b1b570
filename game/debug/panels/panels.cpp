#include "game/debug/panels/panels.hpp"

#include "engine/inspect/inspector.hpp"
#include "engine/inspect/profiler.hpp"

#include <array>

namespace carom::debug {
namespace {

void draw_entities(DebugState& state) {
    if (ImGui::BeginChild("list", {0, ImGui::GetContentRegionAvail().y * 0.34F})) {
        state.inspector.entities.draw(state.subject());
    }
    ImGui::EndChild();
    ImGui::Separator();
    inspect::draw_inspector(state.subject(), {"Map"});
}

void draw_breakpoints(DebugState& state) {
    constexpr auto examples = std::to_array<inspect::BreakpointList::Example>(
        {{"Health.hull < 10 and Mind.state == fleeing", "of one entity"},
         {"Shot.multiplier == 3", "even within a step"},
         {"hero damage", "an event; also lantern, it or 12v1"},
         {"law:whetstone skipped", "a hook; also ran, or a hook point"},
         {"contact", "also hook, assault or command"}});
    state.inspector.breakpoints.draw(state.subject(), examples);
}

void draw_schedule(DebugState& state) {
    state.inspector.schedule.draw(
        state.subject(), [&state](const schedule::Edge& edge) { draw_what_if_buttons(state, edge); });
}

} // namespace

std::vector<Panel> all_panels(std::vector<Overlay>& overlays, const std::string& scenario_folder) {
    return {{"Inspector", Dock::right, draw_entities},
            why_panel(),
            foe_finder_panel(),
            {"Watches", Dock::right,
             [](DebugState& state) { inspect::draw_watches(state.subject(), state.subject().watches()); }},
            meters_panel(),
            overlays_panel(overlays),
            spawn_panel(),
            timeline_panel(),
            {"Breakpoints", Dock::bottom, draw_breakpoints},
            {"Schedule", Dock::bottom, draw_schedule},
            what_if_panel(scenario_folder),
            console_panel(),
            {"Profiler", Dock::bottom, [](DebugState& state) { inspect::draw_profiler(state.subject()); }},
            scenario_panel(scenario_folder)};
}

} // namespace carom::debug
