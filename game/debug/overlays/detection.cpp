// How far the selected creature notices foes, and the distance that it tries to keep.
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

void draw_detection(const DebugState& state, const Sketch& sketch) {
    state.world().each<Mind, Body>([&](Entity entity, const Mind& mind, const Body& body) {
        const PersonalityDef& personality = state.content()[mind.personality];
        if (entity == state.selected()) {
            sketch.ring(body.tile, personality.notices, ink::violet);
            sketch.ring(body.tile, personality.keeps_distance, ink::gold);
        }
    });
}

} // namespace

Overlay detection_overlay() {
    return {
        "Detection radii of the selected", {{ink::violet, "notices"}, {ink::gold, "keeps"}}, draw_detection};
}

} // namespace carom::debug
