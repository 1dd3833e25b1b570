#include "game/rules/arrival.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void trap_system(ecs::Res<Footfalls> footfalls, ArrivalScope combat, Cascade cascade) {
    std::vector<Entity>& walkers = footfalls->walkers;
    for (Entity& walker : walkers) {
        const Traced cause = combat.resume(Thread{Thread::Kind::step, walker.index});
        finish_step(combat, walker);
        cascade.settle();
    }
    walkers.clear();
}

} // namespace carom
