#include "game/levels/start.hpp"

#include "game/levels/routes.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/world_setup.hpp"

namespace carom {

ecs::World start_run(const Content& content, const RunSetup& setup) {
    ecs::World world = make_world(content);
    Run& run = world.resource<Run>();
    run.mode = setup.mode;
    run.seed = setup.seed;
    run.kit = setup.kit ? setup.kit : KitId{0};
    run.difficulty = setup.difficulty ? setup.difficulty : DifficultyId{0};
    run.route = roll_routes(content, run.seed, 1).front();
    accept_terms(world, terms_of(*content.run, run));
    if (run.mode == Mode::siege) {
        accept_terms(world, content.run->siege.terms);
    }
    enter_arena(world);
    return world;
}

} // namespace carom
