// Each entity's handle, as the console takes it.
#include "engine/ecs/inspect.hpp"
#include "game/debug/overlays/overlays.hpp"
#include "game/why/labels.hpp"

namespace carom::debug {
namespace {

void draw_ids(const DebugState& state, const Sketch& sketch) {
    for (const bool creatures : {false, true}) {
        for (const Entity entity : ecs::entities(state.world())) {
            const std::optional<Tile> tile = tile_of(state.world(), entity);
            if (tile && sketch.shows(*tile) && state.world().has<Creature>(entity) == creatures) {
                sketch.label(*tile, Sketch::Edge::bottom, handle_of(entity),
                             creatures ? ink::plain : ink::good);
            }
        }
    }
}

} // namespace

Overlay ids_overlay() {
    return {"Ids", {{ink::plain, "creature"}, {ink::good, "anything else"}}, draw_ids};
}

} // namespace carom::debug
