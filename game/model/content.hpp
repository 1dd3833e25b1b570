// Everything loaded from content files. It never changes once loaded, and is shared by every copy of a world.
#pragma once

#include "game/model/definitions.hpp"
#include "game/model/table.hpp"

#include <memory>

namespace carom {

struct RunContent;

struct Content {
    RuleFigures rules;
    Table<AbilityDef> abilities;
    Table<CreatureDef> creatures;
    Table<DamageKindDef> damage_kinds;
    Table<ItemDef> items;
    Table<LawDef> laws;
    Table<OriginDef> origins;
    Table<PersonalityDef> personalities;
    Table<PoolDef> pools;
    Table<RuneDef> runes;
    Table<SideDef> sides;
    Table<SignalDef> signals;
    Table<StatusDef> statuses;
    Table<TrapDef> traps;
    Table<WeaponDef> weapons;
    std::shared_ptr<const RunContent> run; // acts, arenas, kits and relics, which no combat rule reads

    // The entries with the ids `hero` and `lantern`, and the hero's side.
    CreatureId hero;
    CreatureId lantern;
    SideId hero_side;

    const AbilityDef& operator[](AbilityId id) const { return abilities[id]; }
    const CreatureDef& operator[](CreatureId id) const { return creatures[id]; }
    const DamageKindDef& operator[](DamageKindId id) const { return damage_kinds[id]; }
    const ItemDef& operator[](ItemId id) const { return items[id]; }
    const LawDef& operator[](LawId id) const { return laws[id]; }
    const OriginDef& operator[](OriginId id) const { return origins[id]; }
    const PersonalityDef& operator[](PersonalityId id) const { return personalities[id]; }
    const PoolDef& operator[](PoolId id) const { return pools[id]; }
    const RuneDef& operator[](RuneId id) const { return runes[id]; }
    const SideDef& operator[](SideId id) const { return sides[id]; }
    const SignalDef& operator[](SignalId id) const { return signals[id]; }
    const StatusDef& operator[](StatusId id) const { return statuses[id]; }
    const TrapDef& operator[](TrapId id) const { return traps[id]; }
    const WeaponDef& operator[](WeaponId id) const { return weapons[id]; }

    // Of the entry that this origin names, if that has one. This scans.
    [[nodiscard]] const Behaviour* behaviour_of(OriginId origin) const {
        const Behaviour* found = nullptr;
        const auto look = [&](const auto&... tables) {
            const auto among = [&](const auto& table) {
                for (const auto& entry : table) {
                    found = entry.origin == origin ? &entry.behaviour : found;
                }
            };
            (among(tables), ...);
        };
        look(abilities, items, laws, pools, runes, statuses, traps, weapons);
        return found;
    }

    // What has no side is everybody's rival.
    [[nodiscard]] Relation relation(SideId a, SideId b) const {
        return a && b ? sides[a].relations[b.index] : Relation::rival;
    }
    [[nodiscard]] bool harms(SideId a, SideId b) const { return relation(a, b) >= Relation::rival; }
};

// The world's way to its content, which whoever owns the world keeps alive.
struct Rulebook {
    const Content* content = nullptr;
};

} // namespace carom
