// How far each creature notices foes, and the distance that it tries to keep.
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

void draw_detection(const DebugState& state, const Sketch& sketch) {
    state.world().each<Mind, Body>([&](Entity entity, const Mind& mind, const Body& body) {
        const PersonalityDef& personality = state.content()[mind.personality];
        if (sketch.shows(body.tile)) {
            sketch.ring(body.tile, personality.notices, ink::violet);
        }
        if (entity == state.selected) {
            sketch.ring(body.tile, personality.keeps_distance, ink::gold);
        }
    });
}

} // namespace

Overlay detection_overlay() {
    return {
        "Detection radii", {{ink::violet, "notices"}, {ink::gold, "keeps (if selected)"}}, draw_detection};
}

} // namespace carom::debug
