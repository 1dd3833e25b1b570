#include "game/rules/dispatch.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void ability_system(CombatScope<Abilities> combat, Cascade cascade) {
    const Arena& arena = combat.arena();
    const Tick now = combat.now();
    cascade.each_due<Abilities>([now](const Abilities& abilities) { return abilities.next_turn <= now; },
                                [&](Entity creature) {
                                    combat.get<Abilities>(creature).next_turn = now + one_turn;
                                    if (arena.living(creature) &&
                                        !arena.has_trait(creature, Trait::stunned)) {
                                        run_creature_hooks(combat, creature, HookPoint::on_turn);
                                    }
                                });
}

} // namespace carom
