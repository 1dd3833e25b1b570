#include "game/rules/ground.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void pool_system(CombatScope<Pool, Occupancy, ecs::Structure> combat, Cascade cascade) {
    const Tick now = combat.now();
    cascade.each_due<Pool>([now](const Pool& pool) { return pool.next_pulse <= now || pool.ends_at <= now; },
                           [&](Entity entity) {
                               Pool& pool = combat.get<Pool>(entity);
                               const Traced cause = combat.resume(Thread::of_pool(pool.tile));
                               if (pool.next_pulse <= now) {
                                   pool.next_pulse = now + one_turn;
                                   run_pool_hook(combat, pool, HookPoint::on_pulse);
                               }
                               if (pool.ends_at <= now) {
                                   dry_pool(combat, entity);
                               }
                           });
}

} // namespace carom
