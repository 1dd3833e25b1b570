// Every panel. Each is one file here or is the inspect library's, and draws its contents into whichever
// window it is given.
#pragma once

#include "game/debug/debug_state.hpp"
#include "game/scenario/scenario.hpp"

namespace carom::debug {

struct Overlay;

enum class Dock : std::uint8_t { right, bottom };

struct Panel {
    const char* title = "";
    Dock dock = Dock::right;
    std::function<void(DebugState&)> draw;
    bool floats = false; // in a window of its own, rather than as a tab of its dock
};

// `overlays` must outlive the panel.
Panel overlays_panel(std::vector<Overlay>& overlays);
Panel spawn_panel();

Panel why_panel();
Panel foe_finder_panel();

Panel meters_panel();
Panel timeline_panel();

// Witnesses that it finds are saved into `folder`.
Panel what_if_panel(std::string folder);
// The buttons that take an edge of the schedule to that panel.
void draw_what_if_buttons(DebugState& state, const schedule::Edge& edge);
Panel console_panel();

Panel scenario_panel(std::string folder);
// Parts of that panel, for a game that began from a scenario.
void draw_expectations(DebugState& state);
void go_to_last_change(DebugState& state, const Expectation& expectation);

// In the order of their tabs.
std::vector<Panel> all_panels(std::vector<Overlay>& overlays, const std::string& scenario_folder);

} // namespace carom::debug
