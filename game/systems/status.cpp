#include "game/systems/systems.hpp"

namespace carom {

void status_system(StatusScope combat, Cascade cascade) {
    const Tick now = combat.now();
    // As a turn ends, a second pass takes off what the first has just given for this turn.
    for (int passes = combat.arena().turn_ends() == now + Ticks{1} ? 2 : 1; passes > 0; --passes) {
        cascade.each_due<Statuses>([now](const Statuses& statuses) { return any_status_due(statuses, now); },
                                   [&](Entity creature) { run_statuses(combat, cascade, creature); });
    }
}

} // namespace carom
