// Each weapon's range, its lines to the enemies within it, and its locked aim.
#include "game/debug/overlays/overlays.hpp"
#include "game/rules/arena.hpp"

namespace carom::debug {
namespace {

void draw_lines(const Arena& arena, const Sketch& sketch, const Actor& attacker, const WeaponDef& weapon) {
    arena.each_body_within(attacker.tile, weapon.range, [&](Entity body, Tile tile) {
        if (arena.is_quarry(attacker.side, body)) {
            const bool clear =
                !weapon.targeter->needs_line() || arena.clear_line(attacker.tile, tile, attacker.side);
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
        if (weapon.style != WeaponStyle::blow) {
            sketch.ring(body.tile, weapon.range, ink::cyan);
        }
        draw_lines(arena, sketch, arena.actor(entity), weapon);
        if (hand.winding_up) {
            sketch.pointer(centre_of(body.tile), hand.aim, static_cast<float>(weapon.range.to_double()),
                           ink::orange);
        }
    });
}

} // namespace

Overlay lines_of_fire_overlay() {
    return {"Lines of fire",
            {{ink::cyan, "range"}, {ink::good, "clear"}, {ink::bad, "blocked"}, {ink::orange, "aim"}},
            draw_lines_of_fire};
}

} // namespace carom::debug
