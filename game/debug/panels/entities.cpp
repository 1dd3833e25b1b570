// Every entity, with its tile and its hull.
#include "engine/inspect/entity_list.hpp"
#include "game/debug/inspected_session.hpp"
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"

namespace carom::debug {
namespace {

std::string tile_text(const ecs::World& world, Entity entity) {
    const std::optional<Tile> tile = tile_of(world, entity);
    return tile ? label_of(*tile) : "";
}

std::string hull_text(const ecs::World& world, Entity entity) {
    const auto* health = world.find<Health>(entity);
    return health != nullptr ? to_string(health->hull) : "";
}

} // namespace

Panel entities_panel() {
    inspect::EntityList list({{"Tile", 3.2F, tile_text}, {"Hull", 3.2F, hull_text}},
                             "Or click one in the arena.");
    return {"Entities", Dock::left, [list = std::move(list)](DebugState& state) mutable {
                InspectedSession subject(state);
                if (list.draw(subject)) {
                    state.panel_to_show = "Inspector";
                }
            }};
}

} // namespace carom::debug
