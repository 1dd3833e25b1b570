// Behaviour as data. A reaction is a hook point, conditions and effects; abilities, runes, weapons, statuses,
// pools, traps and items are all lists of reactions.
//
// Loading content turns each effect, condition and targeter into an object behind one of the interfaces here,
// so the rules can run them without knowing any by name. game/hooks/hook_table.hpp says how to write one.
#pragma once

#include "game/model/ids.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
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
    on_arrive,       // creature: it has come onto a tile, in any way
    on_renew,        // pool: more of it is spilled on its tile
    on_routed,       // shot: a pane, mirror or spirit has changed its direction, each for the first time
    on_captured,     // shot: a foe loosed it, and a turner has made it the hero's
};
CAROM_REFLECT_ENUM(HookPoint, on_fire, on_tick, on_hit_creature, on_hit_wall, on_turned, on_expire, on_hit,
                   on_struck, on_kill, on_death, on_dealt, on_hurt, on_shot, on_target, on_spawn, on_turn,
                   on_step, on_recall, on_signal, on_apply, on_pulse, on_end, on_enter, on_trigger, on_use,
                   on_shatter, on_arrive, on_renew, on_routed, on_captured)

class HookPoints {
public:
    constexpr HookPoints() = default;
    constexpr HookPoints(std::initializer_list<HookPoint> points) {
        for (const HookPoint point : points) {
            add(point);
        }
    }

    static constexpr HookPoints all() {
        HookPoints points;
        points.bits_ = ~points.bits_;
        return points;
    }

    constexpr void add(HookPoint point) { bits_ |= 1U << static_cast<unsigned>(point); }
    [[nodiscard]] constexpr bool has(HookPoint point) const {
        return (bits_ >> static_cast<unsigned>(point) & 1U) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    friend constexpr bool operator==(HookPoints, HookPoints) = default;
    friend constexpr HookPoints operator&(HookPoints a, HookPoints b) {
        a.bits_ &= b.bits_;
        return a;
    }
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

// How an effect turns a shot that meets its bearer.
enum class Turns : std::uint8_t { not_at_all, back, the_way_it_faces, by_its_angle, into_copies };

// What bots, screens and descriptions need to know of an effect, at one tier, without running it. No rule
// reads these: a rule that must know what a shot would do flies it in a DryRun.
struct EffectFacts {
    DamageKindId wound_kind; // if it deals a set amount of damage
    Fixed wound;
    std::optional<Fixed> heals;
    std::optional<Fixed> more_damage;
    StatusId gives_status;
    WeaponId shoots;
    bool shoots_from_self = false;
    bool sets_off_traps = false;
    bool moves_bodies = false;
    bool grows_from_nothing = false; // its amount is all `per_tier`
    Turns turns = Turns::not_at_all;
    bool splits = false; // into more than one copy
    Fixed radius;
};

struct Cue;
struct Phrasing;
struct Candidate;
class FoeFinder;

class Hook {
public:
    virtual ~Hook() = default;

    [[nodiscard]] virtual std::string_view name() const = 0;
    // Part of a sentence for the player. Empty if there is nothing to tell.
    [[nodiscard]] virtual std::string words(const Phrasing& phrasing) const = 0;
};

class Effect : public Hook {
public:
    virtual void run(const Cue& cue) const = 0;
    // Whether it works on the shot or the hit itself, and so cannot wait until that is over.
    [[nodiscard]] virtual bool works_on_the_attack() const = 0;
    [[nodiscard]] virtual EffectFacts facts(int tier) const = 0;
};

class Condition : public Hook {
public:
    [[nodiscard]] virtual bool holds(const Cue& cue) const = 0;
};

// A hook on a FoeFinder: a weapon's `targeter`, or one of anything's `filters`.
class Targeter : public Hook {
public:
    virtual void prepare(FoeFinder& finder) const = 0;
    virtual void judge(Candidate& candidate, const FoeFinder& finder) const = 0;
    virtual void choose(FoeFinder& finder) const = 0;
    // False if `judge` does nothing, so that the search can skip whoever is farther than its best so far.
    [[nodiscard]] virtual bool judges() const = 0;
    // If not, its wielder also senses foes through walls.
    [[nodiscard]] virtual bool needs_line() const = 0;
};

// A condition under `when`, or under `unless`.
struct Requirement {
    std::shared_ptr<const Condition> condition;
    bool wanted = true;
};

// The span within which a reaction runs only once.
enum class Span : std::uint8_t { shot, turn };
CAROM_REFLECT_ENUM(Span, shot, turn)

struct Reaction {
    HookPoint on = HookPoint::on_hit;
    std::vector<Requirement> requirements;
    std::vector<std::shared_ptr<const Effect>> effects;
    std::optional<Span> once_a;
    // Only for abilities and runes, whose reactions share one count and one deadline. Once a turn uses that
    // deadline too.
    std::optional<Formula> limit;    // times in all
    std::optional<Formula> cooldown; // turns between
    std::optional<Formula> after;    // turns until its effects run, where and for whom they would have now

    // Null if all of them hold.
    [[nodiscard]] const Requirement* first_unmet(const Cue& cue) const {
        const auto unmet = std::ranges::find_if(requirements, [&](const Requirement& requirement) {
            return requirement.condition->holds(cue) != requirement.wanted;
        });
        return unmet != requirements.end() ? &*unmet : nullptr;
    }
};

struct Behaviour {
    std::vector<Reaction> reactions;
    HookPoints points;
    std::vector<std::shared_ptr<const Targeter>> filters; // on its bearer's searches for a foe

    // Whether `matches(EffectFacts)` holds for any effect at this point.
    template <class Matches>
    [[nodiscard]] bool any_effect(HookPoint point, Matches matches) const {
        for (const Reaction& reaction : reactions) {
            for (const auto& effect : reaction.effects) {
                if (reaction.on == point && matches(effect->facts(1))) {
                    return true;
                }
            }
        }
        return false;
    }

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
