// The pieces of flight that shots swept in the last turn, and the normals of the faces that they met.
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

void draw_sweeps(const DebugState& state, const Sketch& sketch) {
    for (const SweepTrace& sweep : state.chronicle.sweeps()) {
        if (!is_recent(state, sweep.tick)) {
            continue;
        }
        sketch.line(sweep.from, sweep.to, ink::gold);
        sketch.dot(sweep.to, ink::plain);
        if (sweep.normal != Offset{}) {
            sketch.pointer(sweep.to, sweep.normal, 0.6F, ink::violet);
        }
    }
}

} // namespace

Overlay sweeps_overlay() {
    return {"Swept segments",
            {{ink::gold, "flight"}, {ink::plain, "its end"}, {ink::violet, "normal"}},
            draw_sweeps,
            true};
}

} // namespace carom::debug
