// Every overlay. Each is one file here, and sketches one thing over the arena.
#pragma once

#include "game/debug/debug_state.hpp"
#include "game/debug/overlays/sketch.hpp"

namespace carom::debug {

struct Overlay {
    struct Key {
        ImU32 colour = 0;
        const char* meaning = "";
    };

    const char* title = "";
    std::vector<Key> legend;
    std::function<void(const DebugState&, const Sketch&)> draw;
    bool on = false;
};

Overlay hit_tiles_overlay();
Overlay sweeps_overlay();
Overlay lines_of_fire_overlay();
Overlay lanes_overlay();
Overlay detection_overlay();
Overlay minds_overlay();
Overlay flow_field_overlay();
Overlay sides_overlay();
Overlay ids_overlay();

// In the order of drawing.
std::vector<Overlay> all_overlays();

// Into the present window.
void draw_legend(const Overlay& overlay);

// Those of the chronicle's entries that are within the last turn.
template <class Entry>
std::span<const Entry> recent(const DebugState& state, const std::vector<Entry>& entries) {
    return between(entries, {state.now() + (one_turn * -1), 1}, state.session().moment());
}

} // namespace carom::debug
