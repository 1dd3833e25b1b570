// The one capability with which a step carries out commands before it has finished. It is for such things as
// a zap, a throw, a trap or a hit, whose consequences must be over before the step goes on to the next one.
//
// What it sets off may change anything in the fight. But it lends the step no access: whatever the step
// changes itself must be in the step's other parameters.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

struct Assault;

class Cascade {
public:
    using Scope = Combat::Scope;
    static constexpr bool cascades = true;

    explicit Cascade(Scope scope) : combat_(scope) {}

    // Carries out the waiting commands, and all that follows from them.
    void settle() const { combat_.settle(); }
    // Resolves one hit. The commands that its hooks add wait for `settle`.
    void strike(Assault& assault) const;
    // Flies a shot through the rest of this tick's allowance, hitting what it meets.
    void sweep(Entity shot) const;

    // Calls `act(Entity)` and settles, for each entity whose Component is due. See Combat::each_due.
    template <class Component, class IsDue, class Act>
    void each_due(IsDue is_due, Act act) const {
        combat_.each_due<Component>(is_due, act);
    }

private:
    Combat combat_;
};

// What the schedule runs at each settle point.
void settle_commands(Cascade cascade);

} // namespace carom
