#include "game/systems/systems.hpp"

namespace carom {

void shield_system(ecs::Res<const Clock> clock, ecs::Query<Shield> shields) {
    const Tick now = clock->now;
    shields.each([now](Entity, Shield& shield) {
        if (shield.regen_at <= now && shield.charge < shield.max_charge) {
            shield.charge = std::min(shield.max_charge, shield.charge + shield.regen);
            shield.regen_at = now + one_turn;
        }
    });
}

} // namespace carom
