#include "game/rules/sweep.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void collision_system(ecs::Res<Contacts> contacts, Combat combat) {
    for (const Entity shot : contacts->shots) {
        sweep_shot(combat, shot);
        combat.settle();
    }
    contacts->shots.clear();
}

} // namespace carom
