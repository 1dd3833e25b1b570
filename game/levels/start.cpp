#include "game/levels/start.hpp"

#include "game/levels/routes.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

// The first battle of its act that has a boss, if there is to be one, and else the first without.
int number_for(const RunContent& content, const ArenaDef& arena, CreatureId boss) {
    int number = 1;
    for (std::size_t act = 0; act < arena.act.index; ++act) {
        number += static_cast<int>(content.acts.entries[act].battles.size());
    }
    const std::vector<Battle>& battles = content.acts[arena.act].battles;
    const auto suited = std::ranges::find_if(battles, [&](const Battle& battle) {
        return static_cast<bool>(battle.boss) == static_cast<bool>(boss);
    });
    return number + (suited == battles.end() ? 0 : static_cast<int>(suited - battles.begin()));
}

void skip_to(const Content& content, Run& run, ArenaId id, CreatureId boss) {
    const ArenaDef& arena = content.run->arenas[id];
    boss = boss ? boss : arena.boss;
    const int number = number_for(*content.run, arena, boss);
    run.arena = number - 1;
    run.route = roll_routes(content, run.seed, number).front();
    run.route.arena = id;
    run.route.perk = Perk::none;
    run.route.boss = boss ? boss : run.route.boss;
    // The terms of its act are the caller's to give, and must not be given twice.
    run.route.opens_act = number == 1;
}

} // namespace

ecs::World start_run(const Content& content, const RunSetup& setup) {
    ecs::World world = make_world(content);
    Run& run = world.resource<Run>();
    run.mode = setup.mode;
    run.seed = setup.seed;
    run.kit = setup.kit ? setup.kit : KitId{0};
    run.difficulty = setup.difficulty ? setup.difficulty : DifficultyId{0};
    run.route = roll_routes(content, run.seed, 1).front();
    if (setup.arena) {
        skip_to(content, run, setup.arena, {});
    }
    accept_terms(world, terms_of(*content.run, run));
    if (run.mode == Mode::siege) {
        accept_terms(world, content.run->siege.terms);
    }
    enter_arena(world);
    return world;
}

void jump_to(ecs::World& world, ArenaId arena, CreatureId boss) {
    const Content& content = *world.resource<Rulebook>().content;
    Run& run = world.resource<Run>();
    // In a shop, the route is that of the next arena, whose act may not have been reached.
    const bool unreached = run.phase == Phase::shop && run.route.opens_act;
    const std::size_t first_new_act = run.route.act.index + (unreached ? 0U : 1U);
    run.fork.clear();
    skip_to(content, run, arena, boss);
    for (std::size_t act = first_new_act; act <= run.route.act.index; ++act) {
        accept_terms(world, content.run->acts.entries[act].terms);
    }
    enter_arena(world);
}

ArenaId arena_for(const RunContent& content, CreatureId boss, ActId act) {
    for (const ActDef& other : content.acts) {
        if (std::ranges::count(other.bosses, boss) + std::ranges::count(other.battles, boss, &Battle::boss) >
            0) {
            act = content.acts.id_of(other);
            break;
        }
    }
    auto arena = std::ranges::find(content.arenas, boss, &ArenaDef::boss);
    if (arena == content.arenas.end()) {
        arena = std::ranges::find_if(content.arenas,
                                     [act](const ArenaDef& room) { return room.act == act && !room.boss; });
    }
    return content.arenas.id_of(*arena);
}

} // namespace carom
