#include "game/rules/dispatch.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void ability_system(CombatScope<Abilities, DelayedReactions> combat, Cascade cascade) {
    const Arena& arena = combat.arena();
    const Tick now = combat.now();
    std::vector<DelayedReaction>& waiting = combat.resource<DelayedReactions>().waiting;
    // By index, because one may add another, which is never due at once.
    for (std::size_t next = 0; next < waiting.size(); ++next) { // NOLINT(modernize-loop-convert)
        if (const DelayedReaction delayed = waiting[next]; delayed.due <= now) {
            run_delayed(combat, delayed);
            cascade.settle();
        }
    }
    std::erase_if(waiting, [now](const DelayedReaction& delayed) { return delayed.due <= now; });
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
