#include "game/rules/ground.hpp"

#include "game/rules/dispatch.hpp"

namespace carom {
namespace {

// One that has just died there counts, since the `death` step is about to leave its wreck.
bool has_wreck(const Combat& combat, Tile tile) {
    bool found = false;
    combat.each<const Wreck>([&](Entity, const Wreck& wreck) { found = found || wreck.tile == tile; });
    combat.each<const Dying>([&](Entity dead, const Dying&) {
        found =
            found || (combat.arena().tile_of(dead) == tile && combat.arena().kind_of(dead).wreck_coin > 0);
    });
    return found;
}

// The creature that a trap or a pool on this tile can touch, if any.
Entity body_on_the_ground(const Arena& arena, Tile tile) {
    const Entity body = arena.body_at(tile);
    return body && arena.kind_of(body).flies ? Entity{} : body;
}

// If the floor around a tile is one unbroken arc, every way through the tile has a way round it.
bool can_be_blocked(const Map& map, Tile tile) {
    int arcs = 0;
    bool previous = map.walkable(tile + offset_of(all_directions.back()));
    for (const Direction direction : all_directions) {
        const bool open = map.walkable(tile + offset_of(direction));
        arcs += static_cast<int>(open && !previous);
        previous = open;
    }
    return arcs <= 1;
}

} // namespace

Entity lay_trap(const Combat& combat, TrapId kind, Tile tile, const Source& layer, Tick armed_at) {
    const Arena& arena = combat.arena();
    if (!arena.map().walkable(tile) || arena.trap_at(tile) ||
        !combat.has_room_to_spawn(combat.content()[kind].origin)) {
        return {};
    }
    const Entity trap =
        combat.spawn(Trap{kind, tile, layer.through(combat.content()[kind].origin), armed_at});
    combat.resource<Occupancy>().traps[arena.map().index(tile)] = trap;
    if (!layer.side) {
        combat.resource<FlowField>().cost.clear();
    }
    combat.log(event::Laid{kind, tile});
    return trap;
}

void detonate_at(const CombatScope<const Trap, Occupancy, ecs::Structure>& combat, Tile tile) {
    const Arena& arena = combat.arena();
    const Entity entity = arena.trap_at(tile);
    if (!entity || combat.get<Trap>(entity).armed_at > combat.now()) {
        return;
    }
    const Trap trap = combat.get<Trap>(entity);
    combat.resource<Occupancy>().traps[arena.map().index(tile)] = {};
    combat.destroy(entity);

    const Commands::Context outer = combat.commands().context;
    combat.commands().context.wave = 0;
    combat.log_cause(event::Sprung{trap.kind, tile});
    Cue cue = cue_at(combat, HookPoint::on_trigger, trap.source, tile);
    cue.other = body_on_the_ground(arena, tile);
    if (cue.other) {
        cue.direction = offset_of(combat.get<Body>(cue.other).facing);
    }
    cue.delivery = Delivery::trap;
    react(combat, combat.content()[trap.kind].behaviour, cue);
    combat.commands().context = outer;
}

Entity spill_pool(const Combat& combat, const command::SpawnPool& order, const Source& source) {
    const Arena& arena = combat.arena();
    if (!arena.map().walkable(order.tile) || !combat.has_room_to_spawn(combat.content()[order.pool].origin)) {
        return {};
    }
    const PoolDef& kind = combat.content()[order.pool];
    const int tier = std::clamp(order.tier, 1, 255);
    const Pool fresh{.kind = order.pool,
                     .tier = static_cast<std::uint8_t>(tier),
                     .tile = order.tile,
                     .source = source.through(kind.origin),
                     .next_pulse = combat.now() + one_turn,
                     .ends_at = combat.now() + order.duration.value_or(turns(kind.turns.at(tier)))};
    Entity& entity = combat.resource<Occupancy>().pools[arena.map().index(order.tile)];
    if (Pool* present = combat.find<Pool>(entity); present != nullptr && present->kind == order.pool) {
        present->ends_at = std::max(present->ends_at, fresh.ends_at);
        present->tier = std::max(present->tier, fresh.tier);
        present->source = fresh.source;
        run_pool_hook(combat, *present, HookPoint::on_renew);
        return entity;
    }
    combat.destroy(entity);
    entity = combat.spawn(fresh);
    combat.log(event::Spilled{order.pool, order.tile});
    run_pool_hook(combat, fresh, HookPoint::on_spawn);
    return entity;
}

void run_pool_hook(const HookRunner& hooks, const Pool& pool, HookPoint point) {
    Cue cue = cue_at(hooks, point, pool.source, pool.tile);
    cue.other = body_on_the_ground(hooks.arena(), pool.tile);
    cue.tier = pool.tier;
    cue.delivery = Delivery::pool;
    react(hooks, hooks.content()[pool.kind].behaviour, cue);
}

void dry_pool(const CombatScope<const Pool, Occupancy, ecs::Structure>& combat, Entity pool) {
    const Pool dried = combat.get<Pool>(pool);
    combat.resource<Occupancy>().pools[combat.arena().map().index(dried.tile)] = {};
    combat.destroy(pool);
    run_pool_hook(combat, dried, HookPoint::on_end);
}

void collect_wrecks(const CombatScope<const Wreck, Purse, ecs::Structure>& combat, std::optional<Tile> only) {
    std::vector<Entity> collected;
    combat.each<const Wreck>([&](Entity entity, const Wreck& wreck) {
        if (!only || wreck.tile == *only) {
            combat.log(event::Granted{wreck.tile, Resource::coin,
                                      combat.resource<Purse>().add(Resource::coin, wreck.coin),
                                      Earning::wreck});
            collected.push_back(entity);
        }
    });
    for (const Entity wreck : collected) {
        combat.destroy(wreck);
    }
}

void set_wall(const Combat& combat, Tile tile, bool raised) {
    const Arena& arena = combat.arena();
    Map& map = combat.resource<Map>();
    const bool inside = tile.x > 0 && tile.y > 0 && tile.x < map.width - 1 && tile.y < map.height - 1;
    const auto has_floor = [&](Direction way) { return map.walkable(tile + offset_of(way)); };
    const bool possible =
        raised ? arena.is_free(tile) && !arena.trap_at(tile) && !arena.pool_at(tile) &&
                     !has_wreck(combat, tile) && can_be_blocked(map, tile)
               : map.at(tile) == Terrain::wall && std::ranges::any_of(all_directions, has_floor);
    if (inside && possible) {
        map.cells[map.index(tile)] = raised ? Terrain::wall : Terrain::floor;
        combat.resource<FlowField>().cost.clear();
        combat.log(event::Walled{tile, raised});
    }
}

void raise_mirror(const Combat& combat, Tile tile) {
    const Arena& arena = combat.arena();
    Map& map = combat.resource<Map>();
    const Terrain present = map.at(tile);
    const bool bare =
        arena.is_free(tile) && !arena.trap_at(tile) && !arena.pool_at(tile) && !has_wreck(combat, tile);
    if (is_mirror(present) || (bare && can_be_blocked(map, tile))) {
        map.cells[map.index(tile)] = flipped(present);
        combat.resource<FlowField>().cost.clear();
    }
}

} // namespace carom
