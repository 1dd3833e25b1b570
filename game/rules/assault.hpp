// Every wound, from a shot, blow, zap, trap, pool or status, is one Assault.
#pragma once

#include "game/rules/cue.hpp"

namespace carom {

class Combat;
class DryFight;

struct Assault {
    // Step 1: the attack and the victim.
    Source source;
    Delivery delivery = Delivery::blow;
    Damage damage; // hooks may add to it until step 4
    Entity victim;
    Offset direction; // of the attack; none to take it from the attacker's place
    WeaponId weapon;  // of a blow
    Entity shot_entity;
    Turning* shot = nullptr;

    // From step 4.
    Wound wound;
    bool fatal = false;

    // Aimed at the victim by someone, rather than lingering, spreading or dealt in answer.
    [[nodiscard]] bool direct() const { return delivery <= Delivery::thrown; }
};

// Runs the seven steps. The commands that its hooks add wait for the caller. Does nothing to a victim that is
// not living.
void resolve_assault(const Combat& combat, Assault& assault);
void resolve_assault(const DryFight& fight, Assault& assault);

} // namespace carom
