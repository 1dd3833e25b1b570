#include "game/systems/systems.hpp"

namespace carom {

void adjust_system(ecs::Res<const HeroTurn> turn, AdjustScope combat) {
    Adjustments& adjustments = combat.resource<Adjustments>();
    if (adjustments.planned.empty()) {
        return;
    }
    if (!adjustments.setting_up) {
        // With no action to go by, as in a siege, the allowance lasts for one turn of the clock.
        if (adjustments.renewed_at <= combat.now()) {
            adjustments.made = 0;
            adjustments.renewed_at = turn->pending ? turn->ready_at : combat.now() + one_turn;
        }
        adjustments.made += static_cast<int>(adjustments.planned.size());
    }
    const Traced cause = combat.resume(Thread{Thread::Kind::adjustment});
    make_adjustments(combat);
}

} // namespace carom
