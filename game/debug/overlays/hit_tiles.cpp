// The tiles that were aimed at, and those where something was hit, in the last turn.
#include "game/debug/overlays/overlays.hpp"

#include <ranges>

namespace carom::debug {
namespace {

void draw_hit_tiles(const DebugState& state, const Sketch& sketch) {
    for (const Note& event : std::views::reverse(state.chronicle.book().notes())) {
        if (event.tick + one_turn < state.session().moment().tick) {
            break;
        }
        if (state.chronicle.book().when(event.id) > state.subject().now()) {
            continue;
        }
        if (const auto* hit = event.as<AssaultTrace>()) {
            sketch.fill(hit->victim.tile, hit->fatal ? ink::bad : ink::orange);
        } else if (const auto* zap = event.as<event::Zapped>()) {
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
