#include "game/rules/arrival.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void trap_system(Combat combat) {
    std::vector<Entity>& walkers = combat.resource<Footfalls>().walkers;
    for (Entity& walker : walkers) {
        finish_step(combat, walker);
        combat.settle();
    }
    walkers.clear();
}

} // namespace carom
