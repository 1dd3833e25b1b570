// Content in words. Every description is generated from the data that the rules run, so none can go stale.
#pragma once

#include "game/model/content.hpp"

#include <optional>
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
// A wand that holds `charges`, if not as many as its entry says.
// Its last line gives the range and the charges.
Description describe(const Content& content, ItemId item, std::optional<int> charges = {});
// A weapon that the hero aims down a lane.
Description describe_spark(const Content& content, WeaponId spark);
Description describe(const Content& content, TrapId trap);
Description describe(const Content& content, PoolId pool);
// A fresh creature of this kind: defences, pace, weapon and abilities.
Description describe(const Content& content, CreatureId creature);
// With the damage that its weapon has at this tier.
Description describe(const Content& content, const CreatureDef& kind, int weapon_tier = 0);
// "Fast: 3 steps in 2 turns."
std::string describe_pace(Ticks pace);
// What it does in a fight, in one sentence with no figures.
std::string summary(const Content& content, const CreatureDef& kind);
// What one attack deals, before runes and abilities.
std::vector<KindAmount> damage_at(const Content& content, WeaponId weapon, int tier);
Description describe(const Content& content, LawId law);

// The reasons that made one damage number, a line each, from the first modifier to the hull.
Description explain(const Content& content, const Breakdown& breakdown);

} // namespace carom
