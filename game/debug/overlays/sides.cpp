// How each creature's and shot's side stands to the selected creature's, or else to the hero's.
#include "game/debug/overlays/overlays.hpp"

namespace carom::debug {
namespace {

// By Relation.
constexpr std::array<ImU32, 4> colours{ink::cyan, ink::plain, ink::gold, ink::bad};

void draw_sides(const DebugState& state, const Sketch& sketch) {
    const auto* selected = state.world().find<Creature>(state.selected);
    const SideId ours = selected != nullptr ? selected->side : state.content().hero_side;
    const auto colour_of = [&](SideId side) {
        return colours[static_cast<std::size_t>(state.content().relation(ours, side))];
    };
    state.world().each<Creature, Body>([&](Entity, const Creature& creature, const Body& body) {
        if (sketch.shows(body.tile)) {
            sketch.fill(body.tile, colour_of(creature.side));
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
            {{colours[0], "ally"}, {colours[1], "neutral"}, {colours[2], "rival"}, {colours[3], "enemy"}},
            draw_sides};
}

} // namespace carom::debug
