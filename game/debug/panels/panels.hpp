// Every panel. Each is one file here, and draws its contents into whichever window it is given.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

struct Overlay;

enum class Dock : std::uint8_t { left, right, bottom };

struct Panel {
    const char* title = "";
    Dock dock = Dock::left;
    std::function<void(DebugState&)> draw;
    bool floats = false; // in a window of its own, rather than as a tab of its dock
};

Panel entities_panel();
Panel watches_panel();
// `overlays` must outlive the panel.
Panel overlays_panel(std::vector<Overlay>& overlays);
Panel spawn_panel();
Panel inspector_panel();
Panel why_panel();
Panel foe_finder_panel();
Panel assault_panel();
Panel meters_panel();
Panel timeline_panel();
Panel history_panel();
Panel breakpoints_panel();
Panel schedule_panel();
// Witnesses that it finds are saved into `folder`.
Panel what_if_panel(std::string folder);
// The buttons that take an edge of the schedule to that panel.
void draw_what_if_buttons(DebugState& state, const schedule::Edge& edge);
Panel console_panel();
Panel profiler_panel();
Panel scenario_panel(std::string folder);

// In the order of their tabs.
std::vector<Panel> all_panels(std::vector<Overlay>& overlays, const std::string& scenario_folder);

} // namespace carom::debug
