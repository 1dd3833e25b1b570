#include "game/rules/displace.hpp"

#include "game/rules/arrival.hpp"
#include "game/rules/statuses.hpp"

#include <algorithm>
#include <tuple>

namespace carom {
namespace {

using How = command::Displace::How;

Tile slide(const Arena& arena, Tile from, const command::Displace& order) {
    const Offset away = offset_of(nearest_direction(from - order.anchor));
    Tile tile = from;
    for (int moved = 0; moved < order.distance; ++moved) {
        if (order.how == How::toward && tile == order.anchor) {
            break;
        }
        const Offset step =
            order.how == How::toward ? offset_of(nearest_direction(order.anchor - tile)) : away;
        if (!arena.is_free(tile + step) || arena.wall_face(tile, step)) {
            break;
        }
        tile = tile + step;
    }
    return tile;
}

// The free neighbour of `anchor` that is nearest to where the body comes from.
Tile beside(const Arena& arena, Tile from, Tile anchor) {
    if (adjacent(from, anchor)) {
        return from;
    }
    std::optional<Tile> best;
    for (const Direction direction : all_directions) {
        const Tile tile = anchor + offset_of(direction);
        if (arena.is_free(tile) && (!best || length_squared(tile - from) < length_squared(*best - from))) {
            best = tile;
        }
    }
    return best.value_or(from);
}

// Any free tile at least `distance` away or, in a room too small for that, any free tile.
Tile somewhere(const Combat& combat, Tile from, int distance) {
    constexpr std::size_t tiles_a_unit_of_work = 32;
    combat.spend_work(combat.arena().map().cells.size() / tiles_a_unit_of_work);
    if (!combat.may_go_on({})) {
        return from;
    }
    std::vector<Tile> far;
    std::vector<Tile> near;
    combat.arena().each_floor_within(from, Fixed(2 * Map::largest_side), [&](Tile tile) {
        if (combat.arena().is_free(tile)) {
            (length_squared(tile - from) >= range_squared(Fixed(distance)) ? far : near).push_back(tile);
        }
    });
    const std::vector<Tile>& choices = far.empty() ? near : far;
    return choices.empty()
               ? from
               : choices[static_cast<std::size_t>(combat.roll(static_cast<int>(choices.size()), from))];
}

void set_down(const Combat& combat, Entity creature, Tile to, Motion motion) {
    Body& body = combat.get<Body>(creature);
    const Tile from = body.tile;
    body.tile = to;
    body.stride = {};
    combat.resource<Occupancy>().set_body(combat.arena().map().index(to), creature,
                                          combat.arena().side_of(creature));
    combat.log_cause(event::Moved{combat.arena().actor(creature), from, motion});
    end_holds(combat, creature);
}

void move_to(const Combat& combat, Entity creature, Tile to, Motion motion) {
    const Tile from = combat.arena().tile_of(creature);
    if (to != from) {
        combat.resource<Occupancy>().clear_body(combat.arena().map().index(from));
        set_down(combat, creature, to, motion);
        arrive(combat, creature, Arrival::landing);
    }
}

// Of the two ways across the lane, the one with the longer stretch of free floor. A tie goes to the way that
// leads farther from the hero. In a corner, where both are blocked, any other way out of the lane serves.
std::optional<Offset> way_out_of_the_lane(const Arena& arena, Tile from, Offset lane) {
    const Entity hero = arena.party().hero;
    const auto merit = [&](Direction direction) {
        const Offset way = offset_of(direction);
        int room = 0;
        for (Tile tile = from;
             way != lane && way != -lane && arena.is_free(tile + way) && !arena.wall_face(tile, way);
             tile = tile + way) {
            ++room;
        }
        return std::tuple(room > 0, dot(way, lane) == 0, room,
                          arena.living(hero) ? dot(way, from - arena.tile_of(hero)) : 0);
    };
    const Direction best = std::ranges::max(all_directions, {}, merit);
    return std::get<0>(merit(best)) ? std::optional(offset_of(best)) : std::nullopt;
}

// The nearest free tile that is out of the lane, for one that is hemmed in.
Tile tile_out_of_the_lane(const Arena& arena, Tile from, Offset lane) {
    constexpr Fixed farthest(4);
    std::optional<Tile> best;
    arena.each_floor_within(from, farthest, [&](Tile tile) {
        const Offset way = tile - from;
        if (arena.is_free(tile) && way.x * lane.y != way.y * lane.x && !arena.wall_between(from, tile) &&
            (!best || length_squared(way) < length_squared(*best - from))) {
            best = tile;
        }
    });
    return best.value_or(from);
}

// The way is chosen only now, since the same hit may have knocked it back.
void step_aside(const Combat& combat, const command::Displace& order) {
    const Arena& arena = combat.arena();
    const Tile from = arena.tile_of(order.who);
    const Offset lane = offset_of(order.lane);
    if (const std::optional<Offset> way = way_out_of_the_lane(arena, from, lane)) {
        move_to(combat, order.who, slide(arena, from, {.anchor = from + -*way, .distance = order.distance}),
                Motion::push);
    } else if (order.distance > 0) {
        move_to(combat, order.who, tile_out_of_the_lane(arena, from, lane), Motion::teleport);
    }
}

void swap_places(const Combat& combat, Entity first, Entity second) {
    if (first == second || !combat.arena().living(second)) {
        return;
    }
    const Tile first_tile = combat.arena().tile_of(first);
    set_down(combat, first, combat.arena().tile_of(second), Motion::teleport);
    set_down(combat, second, first_tile, Motion::teleport);
    arrive(combat, first, Arrival::landing);
    arrive(combat, second, Arrival::landing);
}

bool is_pinned(const Arena& arena, Entity creature) {
    return arena.has_trait(creature, Trait::held) || arena.has_trait(creature, Trait::stunned);
}

// Returns whether either party had a step to finish.
bool finish_steps(const Combat& combat, const command::Displace& order) {
    bool any = false;
    for (Entity& walker : combat.resource<Footfalls>().walkers) {
        if (walker && (walker == order.who || walker == order.partner)) {
            finish_step(combat, walker);
            any = true;
        }
    }
    return any;
}

} // namespace

void displace(const Combat& combat, const command::Displace& order, const Source& source) {
    const Arena& arena = combat.arena();
    const auto immovable = [&](Entity body) { return arena.living(body) && arena.kind_of(body).immovable; };
    if (!arena.living(order.who) || is_pinned(arena, order.willed_by) || immovable(order.who) ||
        immovable(order.partner)) {
        return;
    }
    if (finish_steps(combat, order)) {
        command::Displace later = order;
        later.put_off = true;
        combat.commands().add(source, later);
        combat.commands().any_put_off = true;
        return;
    }
    const Tile from = arena.tile_of(order.who);
    switch (order.how) {
    case How::away_from:
    case How::toward:
        move_to(combat, order.who, slide(arena, from, order), Motion::push);
        break;
    case How::beside:
        move_to(combat, order.who, from == order.anchor ? from : beside(arena, from, order.anchor),
                Motion::teleport);
        break;
    case How::aside:
        step_aside(combat, order);
        break;
    case How::at_random:
        move_to(combat, order.who, somewhere(combat, from, order.distance), Motion::teleport);
        break;
    case How::swap:
        swap_places(combat, order.who, order.partner);
        break;
    }
}

} // namespace carom
