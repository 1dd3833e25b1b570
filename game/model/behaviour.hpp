// Behaviour as data. A reaction is a hook point, conditions and effects; abilities, runes, weapons, statuses,
// pools, traps and items are all lists of reactions.
//
// Loading content resolves each effect and condition to a function in game/hooks, so the rules can run them
// without knowing any by name.
#pragma once

#include "game/model/ids.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace carom {

enum class HookPoint : std::uint8_t {
    on_fire,         // shot, creature: an attack is loosed
    on_tick,         // shot: each tick of flight
    on_hit_creature, // shot: it meets a body that it can harm
    on_hit_wall,     // shot
    on_turned,       // shot: after any reflection
    on_expire,       // shot: out of range, out of bounds or consumed
    on_hit,          // shot, creature: Assault step 2, the attack's
    on_struck,       // creature: step 3, the victim's
    on_kill,         // shot, creature: step 5, the attacker's
    on_death,        // creature: step 5, the victim's
    on_dealt,        // shot, creature: step 6, the attacker's
    on_hurt,         // creature: step 7, the victim's, if it lost something and lives
    on_shot,         // creature: a shot of any side enters its tile, and may be turned
    on_target,       // creature: its weapon has found a foe
    on_spawn,        // creature, pool
    on_turn,         // creature: once a turn
    on_step,         // creature: it has walked
    on_recall,       // spirit
    on_signal,       // creature: it hears an emitted event
    on_apply,        // status
    on_pulse,        // status, pool: once a turn
    on_end,          // status, pool
    on_enter,        // pool: a body arrives in it
    on_trigger,      // trap
    on_use,          // item: at the tile zapped, or where it lands
    on_shatter,      // wand: thrown, with its charges as the tier
};
CAROM_REFLECT_ENUM(HookPoint, on_fire, on_tick, on_hit_creature, on_hit_wall, on_turned, on_expire, on_hit,
                   on_struck, on_kill, on_death, on_dealt, on_hurt, on_shot, on_target, on_spawn, on_turn,
                   on_step, on_recall, on_signal, on_apply, on_pulse, on_end, on_enter, on_trigger, on_use,
                   on_shatter)

class HookPoints {
public:
    constexpr HookPoints() = default;
    constexpr HookPoints(std::initializer_list<HookPoint> points) {
        for (const HookPoint point : points) {
            add(point);
        }
    }

    constexpr void add(HookPoint point) { bits_ |= 1U << static_cast<unsigned>(point); }
    [[nodiscard]] constexpr bool has(HookPoint point) const {
        return (bits_ >> static_cast<unsigned>(point) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    friend constexpr HookPoints operator|(HookPoints a, HookPoints b) {
        a.bits_ |= b.bits_;
        return a;
    }

private:
    std::uint32_t bits_ = 0;
};

// A figure that grows with the tier of whatever carries it: `5`, or `{ base = 3, per_tier = 1.5 }`.
struct Formula {
    Fixed base;
    Fixed per_tier;

    [[nodiscard]] constexpr Fixed at(int tier) const { return base + per_tier * tier; }
};

// Whom an effect lands on, or where its area is centred. `here` is the tile where the hook runs: the victim's
// in a hit, else the bearer's. `self` is the bearer, or the owner of a shot, item or pool. `other` is the
// other party to a hit.
enum class Target : std::uint8_t { here, self, other, hero, lantern };
CAROM_REFLECT_ENUM(Target, here, self, other, hero, lantern)

// Which bodies an effect may land on. `foes` are enemies and rivals; `others` and `allies` leave out `self`.
enum class Affects : std::uint8_t { everyone, others, foes, allies };
CAROM_REFLECT_ENUM(Affects, everyone, others, foes, allies)

enum class Animation : std::uint8_t { explosion, splash, sparkle, shockwave, smoke, corpse };
CAROM_REFLECT_ENUM(Animation, explosion, splash, sparkle, shockwave, smoke, corpse)

struct Cue;

// One primitive with its arguments. Its row in the hook table says which of these it reads.
struct Effect {
    std::string_view name;
    void (*run)(Cue&, const Effect&) = nullptr;

    Target target = Target::here;
    Affects affects = Affects::everyone;
    std::optional<Formula> radius;
    std::optional<Formula> count;
    std::optional<Formula> amount;
    std::optional<Formula> share;
    std::optional<Formula> distance;
    std::optional<Formula> turns;
    std::optional<Formula> tier;
    std::vector<int> angles; // clockwise degrees, in multiples of 15; at most 12
    DamageKindId kind;
    StatusId status;
    CreatureId creature;
    WeaponId weapon;
    PoolId pool;
    TrapId trap;
    SignalId signal;
    AbilityId loses;
    AbilityId gains;
    Resource resource = Resource::coin;
    Animation animation = Animation::explosion;
};

// One test with its argument. Its row in the hook table says which argument it reads.
struct Condition {
    std::string_view name;
    bool (*test)(const Cue&, const Condition&) = nullptr;

    bool wanted = true; // false under `unless`, or for a flag set to false
    Fixed number;
    StatusId status;
    SideId side;
    SignalId signal;
    DamageKindId kind;
};

struct Reaction {
    HookPoint on = HookPoint::on_hit;
    std::vector<Condition> conditions;
    std::vector<Effect> effects;
    // Only for abilities and runes, whose reactions share one count and one deadline.
    std::optional<Formula> limit;    // times in all
    std::optional<Formula> cooldown; // turns between
};

struct Behaviour {
    std::vector<Reaction> reactions;
    HookPoints points;

    void add(Reaction reaction) {
        points.add(reaction.on);
        reactions.push_back(std::move(reaction));
    }
};

// The changing state of one ability or rune on one bearer.
struct Usage {
    std::uint16_t uses = 0;
    Tick ready_at;
};
CAROM_REFLECT(Usage, uses, ready_at)

struct AbilitySlot {
    AbilityId id;
    std::uint8_t tier = 1;
    Usage usage;
};
CAROM_REFLECT(AbilitySlot, id, tier, usage)

struct RuneSlot {
    RuneId id;
    std::uint8_t tier = 1;
    Usage usage;
};
CAROM_REFLECT(RuneSlot, id, tier, usage)

} // namespace carom
