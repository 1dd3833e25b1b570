#include "game/rules/death.hpp"

#include "game/systems/systems.hpp"

namespace carom {

void death_system(Combat combat) {
    const Tick now = combat.now();
    combat.each_due<Dying>([](const Dying&) { return true; }, [&](Entity dead) { clear_away(combat, dead); });
    combat.each_due<Lifespan>([now](const Lifespan& lifespan) { return lifespan.ends_at <= now; },
                              [&](Entity creature) { vanish(combat, creature); });
    combat.each_due<Wreck>([now](const Wreck& wreck) { return wreck.decays_at <= now; },
                           [&](Entity wreck) { combat.destroy(wreck); });
}

} // namespace carom
