// The state of a fight that belongs to no one entity.
#pragma once

#include "engine/core/random.hpp"
#include "game/model/input.hpp"

#include <array>
#include <vector>

namespace carom {

struct Clock {
    Tick now;
};
CAROM_REFLECT(Clock, now)

// The hero's place in time. `intent` counts only while `pending`, from its acceptance until its step takes
// it.
struct HeroTurn {
    Tick ready_at;
    bool pending = false;
    Intent intent;
};
CAROM_REFLECT(HeroTurn, ready_at, pending, intent)

// A handle stays here after its creature has died, and is none if there never was one.
struct Party {
    Entity hero;
    Entity lantern;
};
CAROM_REFLECT(Party, hero, lantern)

struct PackItem {
    ItemId id;
    std::int32_t charges = 0; // of a wand, or how many throwables
    std::int32_t capacity = 0;
    bool shattered = false; // a wand that was thrown, and is no use until the pack is restocked
};
CAROM_REFLECT(PackItem, id, charges, capacity, shattered)

// What the hero can use.
struct Pack {
    std::vector<PackItem> items; // each id once

    std::int32_t orbs = 0; // how many spirits can stand in the room at once

    PackItem* find(ItemId id);
    [[nodiscard]] const PackItem* find(ItemId id) const;
    // Adds a wand with its full charges, or one throwable.
    void add(ItemId id, const ItemDef& item);
};
CAROM_REFLECT(Pack, items, orbs)

struct Purse {
    std::array<std::int32_t, 3> amounts{};

    std::int32_t& operator[](Resource resource) { return amounts[static_cast<std::size_t>(resource)]; }
    std::int32_t operator[](Resource resource) const { return amounts[static_cast<std::size_t>(resource)]; }
    // Stays between nothing and a billion. Returns the change that was made.
    std::int32_t add(Resource resource, std::int32_t amount);
};
CAROM_REFLECT(Purse, amounts)

// Something that every creature of a role, or of one kind in that role, is given when it appears.
struct Boon {
    Role role = Role::spirit;
    CreatureId kind; // none for every kind
    RuneId rune;
    AbilityId ability;
    std::uint8_t tier = 1;         // of the rune or ability
    std::uint8_t weapon_tiers = 0; // spirits only
    Fixed hull_increased;
    // In place of its own.
    WeaponId weapon;
    PersonalityId personality;
    AbilityId loses;
};
CAROM_REFLECT(Boon, role, kind, rune, ability, tier, weapon_tiers, hull_increased, weapon, personality, loses)

// Upgrades, and what relics and difficulty add.
struct Build {
    std::vector<Boon> boons;
};
CAROM_REFLECT(Build, boons)

// The only dice that can be rolled within a turn.
struct Dice {
    Random magic;
};
CAROM_REFLECT(Dice, magic)

// Damage dealt by one source since `Meters::since`.
struct Meter {
    CreatureId creature;
    SideId side;
    OriginId origin;
    Fixed hits;
    Fixed statuses;
    Fixed overkill;
};
CAROM_REFLECT(Meter, creature, side, origin, hits, statuses, overkill)

struct Meters {
    Tick since;
    std::vector<Meter> rows;

    // `total` as a rate over the time measured, which counts as at least one turn.
    [[nodiscard]] Fixed per_turn(Fixed total, Tick now) const;
};
CAROM_REFLECT(Meters, since, rows)

// Bodies that have walked and whose new tiles the `trap` step has yet to look at. One that has been
// looked at is replaced by none.
struct Footfalls {
    std::vector<Entity> walkers;
};
CAROM_REFLECT(Footfalls, walkers)

// Shots that the `projectile` step has brought up against something, for `collision` to settle.
struct Contacts {
    std::vector<Entity> shots;
};
CAROM_REFLECT(Contacts, shots)

} // namespace carom
