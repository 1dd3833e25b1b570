#include "game/hooks/primitives.hpp"
#include "game/rules/foe_finder.hpp"

namespace carom::hooks {
namespace {

const WeaponDef& weapon_of(const FoeFinder& finder, const Arena& arena) {
    return arena.content()[finder.weapon()];
}

} // namespace

void nearest(FoeFinder& finder, const Arena& arena) {
    finder.choose_nearest(arena, weapon_of(finder, arena).range, Line::must_be_clear);
}

void nearest_anywhere(FoeFinder& finder, const Arena& arena) {
    finder.choose_nearest(arena, weapon_of(finder, arena).range, Line::any);
}

void adjacent_foe(FoeFinder& finder, const Arena& arena) {
    finder.choose_nearest(arena, Fixed::ratio(3, 2), Line::any);
}

void weakest(FoeFinder& finder, const Arena& arena) {
    finder.choose_lowest(arena, weapon_of(finder, arena).range, Line::must_be_clear,
                         [&](Entity foe) { return arena.find<Health>(foe)->hull; });
}

void leading(FoeFinder& finder, const Arena& arena) {
    nearest(finder, arena);
    const Body* foe = arena.find<Body>(finder.foe());
    if (foe == nullptr || foe->stride_until < arena.now()) {
        return;
    }
    // Where the foe will be if it keeps walking until the shot could arrive.
    const WeaponDef& weapon = weapon_of(finder, arena);
    const Fixed flight = Fixed::ratio(length_in_units(finder.aim()), units_per_tile) / weapon.speed;
    const Ticks until_impact = weapon.warm_up + turns(flight);
    const Ticks step_cost = arena.action_cost(finder.foe(), arena.kind_of(finder.foe()).pace);
    const Tile from = finder.attacker().tile;
    Tile expected = foe->tile;
    for (int steps = std::min(until_impact.count / step_cost.count, Map::largest_side); steps > 0; --steps) {
        const Tile next = expected + foe->stride;
        if (next == from || !arena.map().walkable(next) || !arena.in_sight(from, next)) {
            break;
        }
        expected = next;
    }
    finder.aim_along(expected - from);
}

void ahead(FoeFinder& finder, const Arena& arena) {
    nearest_anywhere(finder, arena);
    finder.aim_along(offset_of(arena.find<Body>(finder.attacker().entity)->facing));
}

} // namespace carom::hooks
