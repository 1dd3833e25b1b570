// The step that a marching creature would take from each tile.
#include "game/debug/overlays/overlays.hpp"
#include "game/rules/pathing.hpp"

namespace carom::debug {
namespace {

// The world's own field is empty until somebody marches, so this keeps one, made by the same rule.
class Flow {
public:
    void operator()(const DebugState& state, const Sketch& sketch) {
        const Arena arena(state.world());
        const Entity goal = arena.living(arena.party().lantern) ? arena.party().lantern : arena.party().hero;
        if (!arena.living(goal)) {
            return;
        }
        if (cells_ != arena.map().cells || width_ != arena.map().width) {
            cells_ = arena.map().cells;
            width_ = arena.map().width;
            field_ = {};
        }
        update_flow_field(field_, arena, arena.tile_of(goal));
        sketch.outline(field_.goal, ink::gold);
        sketch.visible().each([&](Tile tile) {
            if (!arena.map().walkable(tile) || tile == field_.goal) {
                return;
            }
            if (field_.cost[arena.map().index(tile)] == FlowField::unreachable) {
                sketch.dot(centre_of(tile), ink::bad);
            } else if (const std::optional<Tile> next = step_along(field_, arena, tile)) {
                sketch.pointer(centre_of(tile), *next - tile, 0.3F, ink::faded(ink::cyan, 90));
            }
        });
    }

private:
    std::vector<Terrain> cells_;
    std::int32_t width_ = 0;
    FlowField field_;
};

} // namespace

Overlay flow_field_overlay() {
    return {"Flow field", {{ink::cyan, "next step"}, {ink::gold, "goal"}, {ink::bad, "cut off"}}, Flow{}};
}

} // namespace carom::debug
