// The state of the hero's machine: the laws of the room, what the hero has to build with, and this turn's
// plans. The terms of a run fill in the first two.
#pragma once

#include "game/model/input.hpp"

#include <vector>

namespace carom {

struct Laws {
    InlineVector<LawId, 32> in_force;
};
CAROM_REFLECT(Laws, in_force)

struct HeroGear {
    CreatureId pane;
    std::int32_t adjustments = 0; // a turn
    Fixed reach;                  // of an adjustment
    WeaponId spark;
};
CAROM_REFLECT(HeroGear, pane, adjustments, reach, spark)

struct Adjustments {
    InlineVector<Adjustment, 4> planned;
    std::int32_t made = 0; // before `renewed_at`
    Tick renewed_at;
    // Until the hero first does something that takes time, adjustments, steps and summons are free and
    // immediate.
    bool setting_up = false;
};
CAROM_REFLECT(Adjustments, planned, made, renewed_at, setting_up)

struct SmashedPanes {
    std::vector<Entity> shards; // smashed in this tick, and not yet removed by the `death` step
};
CAROM_REFLECT(SmashedPanes, shards)

} // namespace carom
