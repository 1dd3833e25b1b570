// Each locked aim and, for the selected creature, its range and its lines to the enemies within that.
#include "game/debug/overlays/overlays.hpp"
#include "game/rules/foe_finder.hpp"

namespace carom::debug {
namespace {

void draw_lines(const Arena& arena, const Sketch& sketch, const Actor& attacker, WeaponId weapon) {
    const FoeFinder finder(arena, attacker, weapon);
    arena.each_body_within(attacker.tile, finder.range(), [&](Entity body, Tile tile) {
        if (arena.is_quarry(attacker.side, body)) {
            const bool clear = finder.would_accept(body, attacker.tile);
            sketch.line(centre_of(attacker.tile), centre_of(tile),
                        ink::faded(clear ? ink::good : ink::bad, 190));
        }
    });
}

void draw_lines_of_fire(const DebugState& state, const Sketch& sketch) {
    const Arena arena(state.world());
    state.world().each<WeaponHand, Body>([&](Entity entity, const WeaponHand& hand, const Body& body) {
        const WeaponDef& weapon = state.content()[hand.weapon];
        if (!sketch.shows(body.tile)) {
            return;
        }
        if (entity == state.selected()) {
            sketch.ring(body.tile, weapon.range, ink::cyan);
            draw_lines(arena, sketch, arena.actor(entity), hand.weapon);
        }
        if (hand.winding_up) {
            sketch.pointer(centre_of(body.tile), hand.aim, 1.2F, ink::orange);
        }
    });
}

} // namespace

Overlay lines_of_fire_overlay() {
    return {
        "Lines of fire",
        {{ink::cyan, "range"}, {ink::good, "clear"}, {ink::bad, "blocked or rejected"}, {ink::orange, "aim"}},
        draw_lines_of_fire};
}

} // namespace carom::debug
