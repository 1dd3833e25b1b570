#include "game/levels/start.hpp"

#include "game/levels/routes.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

// The first battle of its act that the arena suits: one with a boss if it is a boss's, and else one without.
int number_for(const RunContent& content, const ArenaDef& arena) {
    int number = 1;
    for (std::size_t act = 0; act < arena.act.index; ++act) {
        number += static_cast<int>(content.acts.entries[act].battles.size());
    }
    const std::vector<Battle>& battles = content.acts[arena.act].battles;
    const auto suited = std::ranges::find_if(battles, [&](const Battle& battle) {
        return static_cast<bool>(battle.boss) == static_cast<bool>(arena.boss);
    });
    return number + (suited == battles.end() ? 0 : static_cast<int>(suited - battles.begin()));
}

void skip_to(const Content& content, Run& run, ArenaId id) {
    const ArenaDef& arena = content.run->arenas[id];
    const int number = number_for(*content.run, arena);
    run.arena = number - 1;
    run.route = roll_routes(content, run.seed, number).front();
    run.route.arena = id;
    run.route.perk = Perk::none;
    run.route.boss = arena.boss ? arena.boss : run.route.boss;
    // The terms of its act are among those that the run starts with, and must not be given twice.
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
        skip_to(content, run, setup.arena);
    }
    accept_terms(world, terms_of(*content.run, run));
    if (run.mode == Mode::siege) {
        accept_terms(world, content.run->siege.terms);
    }
    enter_arena(world);
    return world;
}

} // namespace carom
