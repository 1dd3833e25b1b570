#include "game/rules/statuses.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void status_system(Combat combat) {
    const Tick now = combat.now();
    combat.each_due<Statuses>([now](const Statuses& statuses) { return any_status_due(statuses, now); },
                              [&](Entity creature) { run_statuses(combat, creature); });
}

} // namespace carom
