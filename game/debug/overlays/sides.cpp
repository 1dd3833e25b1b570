// How each creature's and shot's side stands to the selected creature's, or else to the hero's.
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

// By Relation.
constexpr std::array<ImU32, 4> relation_colours{ink::cyan, ink::plain, ink::gold, ink::bad};

void draw_sides(const DebugState& state, const Sketch& sketch) {
    const auto* selected = state.world().find<Creature>(state.selected());
    const SideId ours = selected != nullptr ? selected->side : state.content().hero_side;
    const auto colour_of = [&](SideId side) {
        return relation_colours[static_cast<std::size_t>(state.content().relation(ours, side))];
    };
    state.world().each<Creature, Body>([&](Entity, const Creature& creature, const Body& body) {
        if (sketch.shows(body.tile)) {
            sketch.outline(body.tile, colour_of(creature.side), 1);
        }
    });
    state.world().each<Shot, Flight>([&](Entity, const Shot& shot, const Flight& flight) {
        if (sketch.shows(flight.ray.tile)) {
            sketch.outline(flight.ray.tile, colour_of(shot.source.side), 1);
        }
    });
}

} // namespace

Overlay sides_overlay() {
    return {"Sides, as the selected sees them",
            {{relation_colours[0], "ally"},
             {relation_colours[1], "neutral"},
             {relation_colours[2], "rival"},
             {relation_colours[3], "enemy"}},
            draw_sides};
}

} // namespace carom::debug
