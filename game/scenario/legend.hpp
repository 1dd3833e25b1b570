// One entry of a scenario's legend: what stands on a tile, and how its creature differs from a fresh one.
// Internal to game/sim/scenario.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/content/content_reader.hpp"
#include "game/model/components.hpp"

#include <optional>
#include <vector>

namespace carom::detail {

struct LegendEntry {
    CreatureId creature;
    TrapId trap;
    PoolId pool;

    Direction facing = Direction::e;
    std::optional<Fixed> hull;
    std::optional<Fixed> max_hull;
    std::optional<Fixed> shield;
    std::optional<Fixed> max_shield;
    std::optional<Fixed> shield_regen;
    std::optional<Fixed> armor_flat;
    std::optional<Fixed> armor_resist;
    std::vector<KindAmount> resist;
    SideId faction;
    WeaponId weapon;
    std::optional<int> tier;
    PersonalityId personality;
    bool inert = false;
    std::optional<AiState> state;
    std::vector<AbilitySlot> hooks;
    std::vector<RuneSlot> runes;
    std::vector<ItemId> items;
    std::vector<StatusStack> statuses; // only the id and the tier
};

LegendEntry read_legend_entry(const ContentReader& reader, const data::Value& value);

// Changes a freshly placed creature in every way but its statuses. Returns why it could not, if it could not.
std::optional<std::string> apply_overrides(const LegendEntry& entry, const Content& content,
                                           ecs::World& world, Entity creature);

} // namespace carom::detail
