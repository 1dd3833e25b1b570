#include "game/sim/console.hpp"

#include "game/rules/assault.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/shots.hpp"
#include "game/rules/statuses.hpp"
#include "game/rules/world_setup.hpp"

namespace carom {
namespace {

// Without a creature behind it, the console acts for the hero's side.
Source console_source(const Combat& combat, Entity by) {
    const OriginId origin = combat.content()[combat.content().rules.console_weapon].origin;
    return by ? combat.arena().source_of(by, origin)
              : Source{.side = combat.content().hero_side, .origin = origin};
}

// A shot may be aimed past the edge of the map.
bool is_near_the_map(Tile tile) {
    constexpr int farthest = 4096;
    return std::min(tile.x, tile.y) >= -farthest && std::max(tile.x, tile.y) <= farthest;
}

} // namespace

std::optional<Refusal> run_console_input(ecs::World& world, const HitInput& hit) {
    const Combat combat(world);
    if (!combat.has<Creature>(hit.victim)) {
        return Refusal{"there is no such creature to hit"};
    }
    if (hit.by && !combat.has<Creature>(hit.by)) {
        return Refusal{"there is no such attacker"};
    }
    if (!std::ranges::all_of(hit.damage,
                             [](const KindAmount& part) { return static_cast<bool>(part.kind); })) {
        return Refusal{"there is no such kind of damage"};
    }
    const Source source = console_source(combat, hit.by);
    Assault assault{source, Delivery::blow, flat_damage(hit.damage, source.origin), hit.victim};
    resolve_assault(combat, assault);
    combat.settle_between_ticks();
    return std::nullopt;
}

std::optional<Refusal> run_console_input(ecs::World& world, const AfflictInput& afflict) {
    const Combat combat(world);
    if (!combat.has<Creature>(afflict.victim)) {
        return Refusal{"there is no such creature to afflict"};
    }
    if (!afflict.status) {
        return Refusal{"there is no such status"};
    }
    apply_status(combat, {afflict.victim, afflict.status, afflict.tier}, console_source(combat, {}));
    combat.settle_between_ticks();
    return std::nullopt;
}

std::optional<Refusal> run_console_input(ecs::World& world, const ShootInput& shoot) {
    const Combat combat(world);
    const Content& content = combat.content();
    const Map& map = combat.arena().map();
    if (!map.contains(shoot.from) || !is_near_the_map(shoot.toward)) {
        return Refusal{"that tile is off the map"};
    }
    if (shoot.from == shoot.toward || shoot.speed <= Fixed()) {
        return Refusal{"a shot needs a direction and a speed"};
    }
    if (!std::ranges::all_of(shoot.runes, [](const RuneSlot& rune) { return static_cast<bool>(rune.id); })) {
        return Refusal{"there is no such rune"};
    }
    const Source source{.side = shoot.side ? shoot.side : content.hero_side};
    NewShot made =
        make_shot(content, content.rules.console_weapon, source, shoot.from, shoot.toward - shoot.from);
    made.flight.speed = speed_in_units(std::max(shoot.speed, content.rules.shot_speed));
    made.flight.range_left = to_units(shoot.range);
    add_modifier(made.shot.damage,
                 {shoot.damage, Operation::flat, content.rules.plain_damage, made.shot.source.origin});
    give_runes(combat, made.shot, shoot.runes);
    launch(combat, made);
    combat.settle_between_ticks();
    return std::nullopt;
}

std::optional<Refusal> run_console_input(ecs::World& world, const PlaceInput& place) {
    const Arena arena(world);
    if (!arena.map().walkable(place.tile)) {
        return Refusal{"that tile is not floor"};
    }
    if ((place.creature && arena.body_at(place.tile)) || (place.trap && arena.trap_at(place.tile))) {
        return Refusal{"that tile is taken"};
    }
    if (place.trap) {
        place_trap(world, place.trap, place.tile);
    }
    if (place.creature) {
        place_creature(world, place.creature, place.tile);
    }
    if (place.pool) {
        place_pool(world, place.pool, place.tile);
    }
    return std::nullopt;
}

std::optional<Refusal> run_console_input(ecs::World& world, const RefreshInput& order) {
    const Combat combat(world);
    if (!combat.arena().living(order.creature)) {
        return Refusal{"there is no such creature to refresh"};
    }
    refresh(combat, order.creature);
    return std::nullopt;
}

} // namespace carom
