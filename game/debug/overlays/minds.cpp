// Each creature's AI state, and whom it is after.
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

ImU32 state_colour(AiState state) {
    switch (state) {
    case AiState::idle:
    case AiState::patrolling:
        return ink::plain;
    case AiState::fleeing:
    case AiState::frightened:
        return ink::cyan;
    default:
        return ink::orange;
    }
}

void draw_minds(const DebugState& state, const Sketch& sketch) {
    state.world().each<Mind, Body>([&](Entity, const Mind& mind, const Body& body) {
        if (!sketch.shows(body.tile)) {
            return;
        }
        if (mind.state == AiState::chasing) {
            sketch.arrow(centre_of(body.tile), centre_of(mind.last_seen), ink::violet);
        } else if (const auto* target = state.world().find<Body>(mind.target)) {
            sketch.arrow(centre_of(body.tile), centre_of(target->tile), ink::faded(ink::orange, 170));
        }
        sketch.label(body.tile, Sketch::Edge::top, std::string(reflect::name_of(mind.state)),
                     state_colour(mind.state));
    });
}

} // namespace

Overlay minds_overlay() {
    return {"AI state and target",
            {{ink::orange, "target"}, {ink::violet, "last seen"}, {ink::cyan, "afraid"}},
            draw_minds,
            true};
}

} // namespace carom::debug
