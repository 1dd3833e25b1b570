// Content in words. Every description is generated from the data that the rules run, so none can go stale.
#pragma once

#include "game/model/content.hpp"

#include <string>
#include <vector>

namespace carom {

// Whole sentences, one fact or reaction each.
using Description = std::vector<std::string>;

Description describe(const Content& content, const Behaviour& behaviour, int tier);
Description describe(const Content& content, AbilityId ability, int tier = 1);
Description describe(const Content& content, RuneId rune, int tier = 1);
Description describe(const Content& content, StatusId status, int tier = 1);
Description describe(const Content& content, WeaponId weapon, int tier = 0);
Description describe(const Content& content, ItemId item);
Description describe(const Content& content, TrapId trap);
Description describe(const Content& content, PoolId pool);
// A fresh creature of this kind: defences, pace, weapon and abilities.
Description describe(const Content& content, CreatureId creature);
Description describe(const Content& content, const CreatureDef& kind);
Description describe(const Content& content, LawId law);

// The reasons that made one damage number, a line each, from the first modifier to the hull.
Description explain(const Content& content, const Breakdown& breakdown);

} // namespace carom
