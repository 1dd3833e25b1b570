#include "game/rules/dispatch.hpp"
#include "game/rules/ground.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void trap_system(ecs::Res<Footfalls> footfalls, Combat combat) {
    for (const Entity walker : footfalls->walkers) {
        if (combat.arena().living(walker)) {
            arrive(combat, walker, Motion::walk);
            run_creature_hooks(combat, walker, HookPoint::on_step);
            combat.settle();
        }
    }
    footfalls->walkers.clear();
}

} // namespace carom
