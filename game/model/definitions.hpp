// One struct for each kind of content entry. Field names are the TOML keys; durations marked Ticks are given
// in ticks, and those named `turns` in turns.
#pragma once

#include "game/model/behaviour.hpp"
#include "game/model/damage.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

// What an entry's card says to a player: words, with figures from its data between them.
struct Sentence {
    struct Part {
        std::string words;
        std::optional<Formula> figure;
    };

    std::vector<Part> parts;

    [[nodiscard]] std::string at(int tier) const {
        std::string text;
        for (const auto& [words, figure] : parts) {
            const Fixed value = figure ? figure->at(tier) : Fixed();
            text += words + (figure ? to_string(rounded(std::max(value, -value))) : "");
        }
        return text;
    }
};

struct Entry {
    std::string id;
    std::string name;      // defaults to the id, with spaces for underscores
    std::string flavour;   // one line of colour
    Sentence sentence;     // with none, what the entry does is put into words from its data
    std::string card_name; // DOMAIN_ID, which names the scenario that shows it
    std::string sprite;    // defaults to DOMAIN_ID for the kinds that are drawn
    OriginId origin;       // this entry, as the reason for a wound
};

// Anything that can be named as a reason. Its id is "DOMAIN:ID", such as "rune:pierce".
struct OriginDef : Entry {
    static constexpr std::string_view domain = "origin";
};

struct DamageKindDef : Entry {
    static constexpr std::string_view domain = "damage_kind";
};

struct SignalDef : Entry {
    static constexpr std::string_view domain = "signal";
};

// Shots pass allies and neutrals and hit the others. Only enemies are hunted.
enum class Relation : std::uint8_t { ally, neutral, rival, enemy };
CAROM_REFLECT_ENUM(Relation, ally, neutral, rival, enemy)

struct SideDef : Entry {
    static constexpr std::string_view domain = "side";
    // By the other side's index, and symmetric. From `allies`, `rivals` and `enemies`; otherwise neutral.
    std::vector<Relation> relations;
};

struct PersonalityDef : Entry {
    static constexpr std::string_view domain = "personality";
    Fixed notices;
    Fixed flees_under; // a fraction of hull
    Fixed aggression;
    Fixed keeps_distance;
};

struct KindAmount {
    DamageKindId kind;
    Fixed amount;
};
CAROM_REFLECT(KindAmount, kind, amount)

// A `lob` passes over everything and comes down on the tile that it was aimed at. An `instant` shot crosses
// its whole range at once.
enum class WeaponStyle : std::uint8_t { shot, lob, instant, blow };
CAROM_REFLECT_ENUM(WeaponStyle, shot, lob, instant, blow)

struct WeaponDef : Entry {
    static constexpr std::string_view domain = "weapon";
    WeaponStyle style = WeaponStyle::shot;
    std::shared_ptr<const Targeter> targeter;
    std::vector<KindAmount> damage;
    Fixed range;  // how far it looks for a foe; 1.5 reaches the eight neighbours
    Fixed flight; // how far its shot flies; defaults to `range`
    Fixed speed;  // tiles a turn, and at least the `shot_speed` of the rules
    Ticks hang;   // if any, how long a lob is in the air, whatever its distance
    Ticks warm_up = one_turn;
    Ticks cooldown = one_turn;
    int burst = 1;              // attacks for each warm-up, a cooldown apart
    std::vector<int> angles{0}; // one shot or blow for each
    std::vector<RuneSlot> runes;
    Behaviour behaviour; // of its shots and blows

    // Whether its shots keep to the lanes, and meet what is in them.
    [[nodiscard]] bool flies_level() const {
        return style == WeaponStyle::shot || style == WeaponStyle::instant;
    }
};

struct RuneDef : Entry {
    static constexpr std::string_view domain = "rune";
    int priority = 0; // lowest runs first
    int max_tier = 3;
    Behaviour behaviour;
};

struct AbilityDef : Entry {
    static constexpr std::string_view domain = "ability";
    bool innate = false; // cancellation does not strip it
    Behaviour behaviour;
};

// What a second application does. `independent`: another stack, up to `max_stacks`, and then it replaces the
// stack nearest its end. `refresh`: the later end and the higher tier. `extend`: the durations add. `ignore`:
// nothing.
enum class Stacking : std::uint8_t { independent, refresh, extend, ignore };
CAROM_REFLECT_ENUM(Stacking, independent, refresh, extend, ignore)

// What the rules themselves read from a status. A `hidden` creature is not noticed or hit by shots, and does
// not fire.
enum class Trait : std::uint8_t { stunned, held, frightened, invulnerable, charmed, hidden };
CAROM_REFLECT_ENUM(Trait, stunned, held, frightened, invulnerable, charmed, hidden)

struct StatusDef : Entry {
    static constexpr std::string_view domain = "status";
    Formula turns;          // a status with `on_pulse` pulses this many times, starting a turn after it lands
    bool this_turn = false; // in place of `turns`: it ends with the hero's turn
    Stacking stacking = Stacking::refresh;
    int max_stacks = 1;
    std::vector<Trait> traits;
    Fixed action_cost{1}; // multiplies the cost of actions
    WeaponId weapon;      // in place of the bearer's own
    Ticks pace;           // the same, if not zero
    Fixed armor_flat;     // added to the bearer's
    Fixed armor_resist;
    bool innate = false; // cancellation does not strip it
    bool harmful = true;
    Behaviour behaviour; // its own hooks, and any creature hook, which the bearer has while it lasts
};

struct PoolDef : Entry {
    static constexpr std::string_view domain = "pool";
    Formula turns;
    Behaviour behaviour;
};

struct TrapDef : Entry {
    static constexpr std::string_view domain = "trap";
    Behaviour behaviour;
};

// Loaded from [wand.ID] and [throwable.ID], which share one table of ids.
enum class ItemKind : std::uint8_t { wand, throwable };
CAROM_REFLECT_ENUM(ItemKind, wand, throwable)

struct ItemDef : Entry {
    static constexpr std::string_view domain = "item";
    ItemKind kind = ItemKind::wand;
    Fixed range;      // of a zap; every throw has the range in [rules]
    int charges = 1;  // a wand's, when full
    int recharge = 0; // the soul that a zap costs when it is empty
    bool sold = true;
    Behaviour behaviour;
};

// Spirits are loaded from [spirit.ID] and the rest from [creature.ID]; they share one table of ids. A pane
// is a body that only turns shots: nothing aims at it or harms it, and a walker smashes it.
enum class Role : std::uint8_t { foe, hero, lantern, spirit, pane };
CAROM_REFLECT_ENUM(Role, foe, hero, lantern, spirit, pane)

// A rule that a kit, a relic, a goal or a rung lays on the whole room. Nothing can strip it from anyone.
struct LawDef : Entry {
    static constexpr std::string_view domain = "law";
    Behaviour behaviour;      // hooks on every shot, and filters on every search
    std::optional<Role> role; // if set, the filters are only for creatures of this role
};

// Whom a creature pays attention to.
enum class Quarry : std::uint8_t { anyone, hero, lantern };
CAROM_REFLECT_ENUM(Quarry, anyone, hero, lantern)

struct CreatureDef : Entry {
    static constexpr std::string_view domain = "creature";
    Role role = Role::foe;
    SideId side;
    Fixed hull;
    Fixed shield;
    Fixed shield_regen; // a turn
    Fixed armor_flat;
    Fixed armor_resist;
    std::vector<KindAmount> resist; // at most 8
    Ticks pace = one_turn;          // the cost of an action
    Ticks turning;                  // extra warm-up for each eighth of a circle that it must turn
    WeaponId weapon;
    PersonalityId personality; // with none it never walks, and fires at whatever its weapon finds
    Quarry hunts = Quarry::anyone;
    std::vector<AbilitySlot> abilities; // at most 8
    std::vector<RuneSlot> runes;        // at most 8
    std::vector<StatusId> immune;
    int notches = 0;          // that divide its hull into equal parts; no one wound passes a notch
    CreatureId next_phase;    // what it becomes instead of dying of a wound
    bool immovable = false;   // nothing pushes, pulls, swaps or sends it
    bool fixture = false;     // a piece of the room, which need not be killed and keeps its shape
    bool flies = false;       // over traps and pools
    bool boss = false;        // keeps its shape and abilities against polymorph and cancellation
    bool polymorph = false;   // polymorph may give this kind
    bool directional = false; // its facing matters, so the player chooses it and it is drawn
    int experience = 0;       // for its death
    int coin = 0;
    Animation remains = Animation::corpse;
    int wreck_coin = 0; // if any, it leaves a wreck
    bool sold = true;   // of a spirit
    int soul_cost = 0;  // to summon
};

// The [rules] table: figures that belong to no one entry.
struct RuleFigures {
    Fixed summon_range;
    Fixed throw_range;
    Fixed shatter_radius; // of a thrown wand with no `on_shatter`
    Fixed recall_refund;  // share of the soul cost, scaled by the hull that is left
    Fixed turned_range;   // a newly turned shot flies at least this far
    Ticks least_foe_warm_up;
    Fixed shield_delay_turns;
    Fixed tier_flat;      // physical damage for each tier of a spirit's weapon
    Fixed tier_increased; // for each tier after the first
    Fixed chase_turns;    // times aggression
    Fixed mend_share;     // of hull, each action, while fleeing and safe
    Fixed rally_margin;   // above `flees_under`
    Fixed cornered_turns;
    Fixed wreck_turns;
    Fixed pane_turns; // until a smashed pane is back in hand
    Fixed explosion_seconds;
    Fixed corpse_seconds;
    int event_waves = 0;
    int scenario_orbs = 0;
    int scenario_soul = 0;
    DamageKindId plain_damage; // the kind of tier bonuses and of `shoot`
    WeaponId console_weapon;   // the look of `shoot`, and the reason for `hit` and `afflict`
    Fixed shot_speed;          // tiles a turn, at least
    int most_walls = 0;        // a shot ends at the last of these, whatever its hooks say
    int capture_soul = 0;
    SignalId warning; // sounded where a captured shot lands
    Fixed warning_radius;
    Fixed boss_resolve_turns;                   // see Resolute
    std::shared_ptr<const Targeter> spirit_aim; // joins every search of a spirit
    OriginId carom;                             // the reason for what these rules do to a shot
};

} // namespace carom
