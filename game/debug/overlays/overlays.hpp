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

// Whether this tick is of the last turn.
inline bool is_recent(const DebugState& state, Tick tick) {
    return tick + one_turn >= state.session().moment().tick && Moment{tick} < state.session().moment();
}

} // namespace carom::debug
