// Each entity's handle, as the console takes it.
#include "engine/ecs/inspect.hpp"
#include "game/debug/labels.hpp"
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

void draw_ids(const Desk& desk, const Sketch& sketch) {
    for (const bool creatures : {false, true}) {
        for (const Entity entity : ecs::entities(desk.world())) {
            const std::optional<Tile> tile = tile_of(desk.world(), entity);
            if (tile && sketch.shows(*tile) && desk.world().has<Creature>(entity) == creatures) {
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
