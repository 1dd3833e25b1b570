#include "game/rules/adjustments.hpp"

#include "game/rules/pieces.hpp"

#include <utility>

namespace carom {
namespace {

bool has_pane(const Arena& arena, Tile tile) {
    const Entity body = arena.body_at(tile);
    return body && arena.is_pane(body);
}

std::optional<Refusal> refusal_to_turn(AdjustCheck scope, const Arena& arena, const Adjustment& adjustment) {
    if (is_mirror(arena.map().at(adjustment.tile))) {
        return std::nullopt;
    }
    const Entity body = arena.body_at(adjustment.tile);
    const bool own_spirit =
        scope.has<Bound>(body) && arena.side_of(body) == arena.side_of(arena.party().hero);
    if (!has_pane(arena, adjustment.tile) && !(own_spirit && arena.kind_of(body).directional)) {
        return Refusal{"there is nothing there to turn"};
    }
    return unless(scope.get<Body>(body).facing != adjustment.facing, "it faces that way already");
}

void turn(const AdjustScope& combat, const Adjustment& adjustment) {
    Map& map = combat.resource<Map>();
    const Entity body = combat.arena().body_at(adjustment.tile);
    Direction facing = adjustment.facing;
    if (body) {
        combat.get<Body>(body).facing = facing;
    } else {
        Terrain& mirror = map.cells[map.index(adjustment.tile)];
        mirror = flipped(mirror);
        facing = facing_of(mirror);
    }
    combat.log(event::Adjusted{AdjustKind::turn, body, adjustment.tile, adjustment.tile, facing});
}

void move(const AdjustScope& combat, const Adjustment& adjustment) {
    const Map& map = combat.arena().map();
    const Entity pane = combat.arena().body_at(adjustment.from);
    combat.get<Body>(pane) = {.tile = adjustment.tile, .facing = adjustment.facing};
    combat.resource<Occupancy>().clear_body(map.index(adjustment.from));
    combat.resource<Occupancy>().set_body(map.index(adjustment.tile), pane, combat.arena().side_of(pane));
    combat.log(event::Adjusted{AdjustKind::move, pane, adjustment.from, adjustment.tile, adjustment.facing});
}

void place_pane(const AdjustScope& combat, const Adjustment& adjustment) {
    const Entity pane = spawn_creature(
        combat,
        {.kind = combat.resource<HeroGear>().pane, .tile = adjustment.tile, .facing = adjustment.facing});
    embody_piece(combat, {combat.resource<HeroGear>().pane, adjustment.number}, pane);
    combat.log(event::Adjusted{AdjustKind::place, pane, adjustment.tile, adjustment.tile, adjustment.facing});
}

} // namespace

std::optional<Refusal> refusal_of(AdjustCheck scope, const Adjustment& adjustment) {
    const Arena arena(scope);
    const HeroGear& gear = scope.resource<HeroGear>();
    const Entity hero = arena.party().hero;
    if (!arena.living(hero) || arena.has_trait(hero, Trait::stunned)) {
        return Refusal{arena.living(hero) ? "you are stunned, and can only wait"
                                          : "there is no living hero to act"};
    }
    if (!arena.map().contains(adjustment.tile) || !within(arena.tile_of(hero), adjustment.tile, gear.reach)) {
        return Refusal{"that is out of your reach"};
    }
    if (adjustment.kind == AdjustKind::turn) {
        return refusal_to_turn(scope, arena, adjustment);
    }
    if (!arena.is_free(adjustment.tile)) {
        return Refusal{"a pane needs empty floor"};
    }
    if (adjustment.kind == AdjustKind::move) {
        return unless(has_pane(arena, adjustment.from), "there is no pane there to move");
    }
    return unless(piece_in_hand(arena, {gear.pane, adjustment.number}).has_value(),
                  adjustment.number > 0 ? "that pane is not in hand"
                                        : "you have no pane in hand: move one instead");
}

int adjustments_left(ecs::Scope<const Clock, const HeroGear, const Adjustments> scope) {
    const Adjustments& adjustments = scope.resource<Adjustments>();
    const int made = scope.resource<Clock>().now < adjustments.renewed_at ? adjustments.made : 0;
    const int allowed =
        std::min<int>(scope.resource<HeroGear>().adjustments, decltype(adjustments.planned)::capacity);
    return std::max(0, allowed - made - static_cast<int>(adjustments.planned.size()));
}

void make_adjustments(const AdjustScope& combat) {
    for (const Adjustment& adjustment : std::exchange(combat.resource<Adjustments>().planned, {})) {
        if (refusal_of(combat, adjustment)) {
            continue;
        }
        if (adjustment.kind == AdjustKind::turn) {
            turn(combat, adjustment);
        } else if (adjustment.kind == AdjustKind::move) {
            move(combat, adjustment);
        } else {
            place_pane(combat, adjustment);
        }
    }
}

} // namespace carom
