#include "game/workshop/room_copy.hpp"

#include "game/content/terrain_marks.hpp"
#include "game/model/machine.hpp"
#include "game/rules/creatures.hpp"

#include <algorithm>

namespace carom {
namespace {

RoomDraft bare_ground(const Content& content, const Map& map) {
    RoomDraft draft = blank_room(content);
    draft.width = map.width;
    draft.height = map.height;
    draft.cells.clear();
    for (const Terrain terrain : map.cells) {
        draft.cells.push_back({.ground = mark_of(terrain)});
    }
    return draft;
}

bool must_die(const Scenario& puzzle, Entity creature) {
    return std::ranges::any_of(puzzle.expectations, [&](const Expectation& expected) {
        return expected.field == "alive" && expected.wanted == "false" &&
               find_member(puzzle.cast, expected.name).entity == creature;
    });
}

Occupant occupant_of(const Scenario& puzzle, Entity creature) {
    const ecs::World& world = puzzle.start.world();
    const CreatureDef kind = as_built(world, world.get<Creature>(creature).kind).kind;
    const Fixed hull = world.get<Health>(creature).hull;
    const auto* weapon = world.find<WeaponInput>(creature);
    const bool would_act = kind.personality || (weapon != nullptr && weapon->trigger == Trigger::hold);
    return {.creature = kind.id,
            .facing = world.get<Body>(creature).facing,
            .hull = hull == kind.hull ? 0 : std::max(hull.whole(), 1),
            .still = would_act && kind.role != Role::hero && !world.has<Mind>(creature),
            .target = must_die(puzzle, creature)};
}

void copy_gear(const ecs::World& world, const Content& content, RoomDraft& draft) {
    const auto& gear = world.resource<HeroGear>();
    draft.panes = gear.spark ? std::optional(gear.panes) : std::nullopt;
    for (const PackItem& item : world.resource<Pack>().items) {
        const ItemDef& kind = content[item.id];
        const int count =
            kind.kind == ItemKind::wand ? item.capacity / std::max(kind.charges, 1) : item.capacity;
        draft.items.insert(draft.items.end(), static_cast<std::size_t>(count), kind.id);
    }
    for (const CreatureId spirit : world.resource<Pack>().spirits) {
        draft.spirits.push_back(content[spirit].id);
    }
}

} // namespace

RoomDraft draft_of(const Content& content, const ArenaDef& arena) {
    RoomDraft draft = bare_ground(content, arena.map);
    draft.act = content.run->acts[arena.act].id;
    draft.boss = arena.boss ? content[arena.boss].id : "";
    draft.at(arena.hero).occupant.creature = content[content.hero].id;
    draft.at(arena.lantern).occupant.creature = content[content.lantern].id;
    for (const Tile gate : arena.gates) {
        draft.at(gate).ground = RoomCell::gate;
    }
    for (const ArenaDef::Spot& spot : arena.spots) {
        draft.at(spot.tile).ground = chance_marks[static_cast<std::size_t>(spot.chance)];
    }
    for (const ArenaDef::FixedTrap& trap : arena.traps) {
        draft.at(trap.tile).trap = content[trap.trap].id;
    }
    for (const ArenaDef::FixedCreature& foe : arena.creatures) {
        draft.at(foe.tile).occupant.creature = content[foe.creature].id;
    }
    return draft;
}

RoomDraft draft_of(const Scenario& puzzle) {
    const ecs::World& world = puzzle.start.world();
    const Content& content = puzzle.start.content();
    RoomDraft draft = bare_ground(content, world.resource<Map>());
    draft.use = RoomUse::puzzle;
    world.each<const Body>([&](Entity creature, const Body& body) {
        draft.at(body.tile).occupant = occupant_of(puzzle, creature);
    });
    world.each<const Trap>(
        [&](Entity, const Trap& trap) { draft.at(trap.tile).trap = content[trap.kind].id; });
    world.each<const Pool>(
        [&](Entity, const Pool& pool) { draft.at(pool.tile).pool = content[pool.kind].id; });
    copy_gear(world, content, draft);
    return draft;
}

} // namespace carom
