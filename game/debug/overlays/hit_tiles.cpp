// The tiles that were aimed at, and those where something was hit, in the last turn.
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

void draw_hit_tiles(const DebugState& state, const Sketch& sketch) {
    for (const AssaultTrace& assault : recent(state, state.chronicle.assaults())) {
        sketch.fill(assault.victim.tile, assault.fatal ? ink::bad : ink::orange);
    }
    for (const Occurrence& event : recent(state, state.chronicle.occurrences())) {
        if (const auto* zap = event.as<event::Zapped>()) {
            sketch.outline(zap->at, ink::cyan);
        } else if (const auto* thrown = event.as<event::Thrown>()) {
            sketch.outline(thrown->at, ink::cyan);
        }
    }
}

} // namespace

Overlay hit_tiles_overlay() {
    return {"Hit tiles",
            {{ink::orange, "hit"}, {ink::bad, "killed"}, {ink::cyan, "zap or throw"}},
            draw_hit_tiles,
            true};
}

} // namespace carom::debug
