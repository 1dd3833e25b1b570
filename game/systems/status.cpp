#include "game/rules/statuses.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void status_system(StatusScope combat, Cascade cascade) {
    const Tick now = combat.now();
    cascade.each_due<Statuses>([now](const Statuses& statuses) { return any_status_due(statuses, now); },
                               [&](Entity creature) { run_statuses(combat, cascade, creature); });
}

} // namespace carom
