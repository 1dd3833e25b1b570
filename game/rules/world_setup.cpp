#include "game/rules/world_setup.hpp"

#include "game/rules/creatures.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/pieces.hpp"

namespace carom {

ecs::World make_world(const Content& content, const ecs::Registry& registry) {
    ecs::World world(registry);
    world.resource<Rulebook>().content = &content;
    world.resource<EventLog>().step = "setup";
    return world;
}

void reset_arena(ecs::World& world, Map map) {
    world.clear_entities();
    world.resource<Map>() = std::move(map);
    world.resource<Party>() = {};
    world.resource<HeroTurn>() = {.ready_at = world.resource<Clock>().now};
    world.resource<Footfalls>() = {};
    world.resource<Adjustments>() = {};
    world.resource<SmashedPanes>() = {};
    for (Piece& piece : world.resource<Pieces>().owned) {
        piece = {.kind = piece.kind, .runes = piece.runes, .station = piece.station};
    }
    world.resource<DelayedReactions>() = {};
    world.resource<Contacts>() = {};
    rebuild_indexes(world);
}

Entity place_creature(ecs::World& world, CreatureId kind, Tile tile, Direction facing) {
    const Combat combat(world);
    const Entity creature = spawn_creature(combat, {.kind = kind, .tile = tile, .facing = facing});
    if (creature && combat.content()[kind].role == Role::spirit) {
        combat.add(creature, Bound{});
    }
    embody_piece(combat, kind, creature);
    combat.settle_between_ticks();
    return creature;
}

Entity place_trap(ecs::World& world, TrapId kind, Tile tile) {
    const Combat combat(world);
    return lay_trap(combat, kind, tile, {}, combat.now());
}

Entity place_pool(ecs::World& world, PoolId kind, Tile tile) {
    const Combat combat(world);
    const Entity pool = spill_pool(combat, {.pool = kind, .tile = tile}, {});
    combat.settle_between_ticks();
    return pool;
}

void grant_boon(ecs::World& world, const Boon& boon) {
    world.resource<Build>().boons.push_back(boon);
    const Combat combat(world);
    combat.each_due<Creature>([](const Creature&) { return true; },
                              [&](Entity creature) { apply_boon(combat, creature, boon); });
}

Occupancy occupancy_of(const ecs::World& world) {
    const Map& map = world.resource<Map>();
    const std::vector<Entity> empty(map.cells.size());
    Occupancy occupancy{empty, empty, empty, std::vector<std::uint64_t>((map.cells.size() / 64) + 1),
                        std::vector<SideId>(map.cells.size())};
    world.each<const Body>([&](Entity entity, const Body& body) {
        if (!world.has<Dying>(entity)) {
            occupancy.set_body(map.index(body.tile), entity, world.get<Creature>(entity).side);
        }
    });
    world.each<const Trap>(
        [&](Entity entity, const Trap& trap) { occupancy.traps[map.index(trap.tile)] = entity; });
    world.each<const Pool>(
        [&](Entity entity, const Pool& pool) { occupancy.pools[map.index(pool.tile)] = entity; });
    return occupancy;
}

void rebuild_indexes(ecs::World& world) {
    world.resource<Occupancy>() = occupancy_of(world);
    world.resource<FlowField>() = {};
}

} // namespace carom
