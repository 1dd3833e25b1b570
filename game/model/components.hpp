// The components that most of the game uses: plain data, each followed by its one field list. Nearly every
// file includes this one, so give a new component a header of its own (see docs/architecture.md).
//
// A creature always has Creature, Body and Health, and a shot Flight and Shot. The rest are optional.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/ray.hpp"
#include "engine/core/small_vector.hpp"
#include "engine/ecs/access.hpp"
#include "game/model/definitions.hpp"

namespace carom {

struct Creature {
    CreatureId kind;
    SideId side;
    SideId home_side; // what `side` returns to when a charm ends
};
CAROM_COMPONENT(Creature, kind, side, home_side)

struct Body {
    Tile tile;
    Direction facing = Direction::e;
    Offset stride;     // its last step, which leading targeters extend
    Tick stride_until; // when it counts as standing still again
};
CAROM_COMPONENT(Body, tile, facing, stride, stride_until)

struct Health {
    Fixed hull;
    Fixed max_hull;
};
CAROM_COMPONENT(Health, hull, max_hull)

struct Shield {
    Fixed charge;
    Fixed max_charge;
    Fixed regen;
    Tick regen_at;
};
CAROM_COMPONENT(Shield, charge, max_charge, regen, regen_at)

struct Armour {
    Fixed flat;
    Fixed resist;
};
CAROM_COMPONENT(Armour, flat, resist)

struct Resistances {
    SmallVector<KindAmount, 2, 8> kinds;
};
CAROM_COMPONENT(Resistances, kinds)

struct Abilities {
    SmallVector<AbilitySlot, 3, 16> slots;
    Tick next_turn; // when `on_turn` next runs
};
CAROM_COMPONENT(Abilities, slots, next_turn)

// In priority order.
using RuneList = SmallVector<RuneSlot, 1, 32>;

// What a creature adds to the shots that it fires or turns.
struct Runes {
    RuneList slots;
};
CAROM_COMPONENT(Runes, slots)

struct StatusStack {
    StatusId id;
    std::uint8_t tier = 1;
    Tick next_pulse;
    Tick ends_at; // the first tick without it
    Source source;
};
CAROM_REFLECT(StatusStack, id, tier, next_pulse, ends_at, source)

struct Statuses {
    static constexpr bool sparse = true;
    // In the order of their ids, so that it never matters which came first. Charms follow, the latest last.
    SmallVector<StatusStack, 2, 28> stacks;
};
CAROM_COMPONENT(Statuses, stacks)

// A boss that has been stunned, frightened or charmed. Nothing of the sort takes hold again until then.
struct Resolute {
    static constexpr bool sparse = true;
    Tick until;
};
CAROM_COMPONENT(Resolute, until)

enum class AiState : std::uint8_t { idle, patrolling, engaging, chasing, attacking, fleeing, frightened };
CAROM_REFLECT_ENUM(AiState, idle, patrolling, engaging, chasing, attacking, fleeing, frightened)

struct Mind {
    PersonalityId personality;
    AiState state = AiState::idle;
    bool mending = false; // it fell under its threshold and has not yet rallied
    Tick ready_at;
    Entity target;
    Tile last_seen;
    Tick gives_up_at;
    Tick cornered_until;
};
CAROM_COMPONENT(Mind, personality, state, mending, ready_at, target, last_seen, gives_up_at, cornered_until)

enum class Trigger : std::uint8_t { hold, at_will, once };
CAROM_REFLECT_ENUM(Trigger, hold, at_will, once)

// The one way to drive a weapon, for the AI and the player alike.
struct WeaponInput {
    Trigger trigger = Trigger::hold;
    Entity only; // if set, no other foe will do
};
CAROM_COMPONENT(WeaponInput, trigger, only)

struct WeaponHand {
    WeaponId weapon;
    std::uint8_t tier = 0; // 0 for none
    bool winding_up = false;
    Tick due;               // the end of the warm-up, or else of the cooldown
    Offset aim;             // locked when the warm-up starts
    std::uint8_t fired = 0; // since the warm-up started, for a weapon that fires bursts
    WeaponId own;           // while a status has given it another
};
CAROM_COMPONENT(WeaponHand, weapon, tier, winding_up, due, aim, fired, own)

// A spirit that occupies one of the hero's orbs.
struct Bound {};
CAROM_COMPONENT(Bound)

// A creature that vanishes, without dying, at a deadline.
struct Lifespan {
    static constexpr bool sparse = true;
    Tick ends_at;
};
CAROM_COMPONENT(Lifespan, ends_at)

// What a creature has stolen from the hero, by Resource. Its death gives it back.
struct Loot {
    static constexpr bool sparse = true;
    std::array<std::int32_t, 3> amounts{};
};
CAROM_COMPONENT(Loot, amounts)

enum class DeathCause : std::uint8_t { combat, environment, self_destruct };
CAROM_REFLECT_ENUM(DeathCause, combat, environment, self_destruct)

// Killed, and off its tile, but not yet removed by the `death` step.
struct Dying {
    static constexpr bool sparse = true;
    DeathCause cause = DeathCause::combat;
    Source killer;
};
CAROM_COMPONENT(Dying, cause, killer)

// The part of a shot that every tick touches. Distances are in fine units.
struct Flight {
    Ray ray;
    std::int32_t speed = 0;     // a tick
    std::int32_t allowance = 0; // left to fly in this tick
    std::int32_t range_left = 0;
    Entity met;   // the body in this tile that it has already dealt with
    Offset entry; // the step by which it came into this tile
    WeaponStyle style = WeaponStyle::shot;
    bool ticking = false; // it has an `on_tick` hook
};
CAROM_COMPONENT(Flight, ray, speed, allowance, range_left, met, entry, style, ticking)

// A reaction that runs once a shot, and has run.
struct SpentReaction {
    Entity bearer; // none for the shot's own hooks
    OriginId origin;
    HookPoint point = HookPoint::on_shot;

    friend constexpr bool operator==(const SpentReaction&, const SpentReaction&) = default;
};
CAROM_REFLECT(SpentReaction, bearer, origin, point)

// A place where a turner has changed a shot's direction.
struct Corner {
    std::uint32_t cell = 0; // of the map
    std::uint8_t exits = 0; // a bit for each Direction in which the shot has been sent from here
};
CAROM_REFLECT(Corner, cell, exits)

// A horde has five for each creature, so the small fields sit in the padding at the ends of the lists.
struct Shot {
    Source source;
    [[no_unique_address]] Damage damage;
    std::uint8_t generation = 0; // how many shots it descends from
    WeaponId weapon;
    std::uint16_t bounces = 0;
    OriginId multiplied_by;
    [[no_unique_address]] RuneList runes;
    std::uint8_t multiplier = 1;
    bool ever_captured = false;
    SideId fired_for;
    std::uint16_t walls = 0;              // that it has met
    SmallVector<Entity, 1, 16> turned_by; // each gives its runes once
    SmallVector<Corner, 1, 16> corners;
    SmallVector<Entity, 1, 32> pierced; // since it last changed direction
    SmallVector<SpentReaction, 1, 32> spent;
};
CAROM_COMPONENT(Shot, source, weapon, generation, bounces, damage, runes, turned_by, corners, multiplier,
                multiplied_by, ever_captured, fired_for, walls, pierced, spent)

struct Trap {
    TrapId kind;
    Tile tile;
    Source source; // its layer's side walks over it safely
    Tick armed_at;
};
CAROM_COMPONENT(Trap, kind, tile, source, armed_at)

struct Pool {
    PoolId kind;
    std::uint8_t tier = 1;
    Tile tile;
    Source source;
    Tick next_pulse;
    Tick ends_at;
};
CAROM_COMPONENT(Pool, kind, tier, tile, source, next_pulse, ends_at)

struct Wreck {
    Tile tile;
    std::int32_t coin = 0;
    Tick decays_at;
};
CAROM_COMPONENT(Wreck, tile, coin, decays_at)

} // namespace carom
