// What happened, for the view, the forecast, scenarios and the debug panels. No rule reads the log.
//
// Each kind of event is its own struct, and `type` is its name in scenarios and JSON.
#pragma once

#include "engine/core/inline_vector.hpp"
#include "game/model/components.hpp"
#include "game/model/input.hpp"

#include <memory>
#include <string_view>
#include <variant>
#include <vector>

namespace carom {

enum class Motion : std::uint8_t { walk, push, teleport };
CAROM_REFLECT_ENUM(Motion, walk, push, teleport)

// What changed a shot's course. `spirit` is any creature that turns shots, and `steer` a rune in mid-air.
enum class Surface : std::uint8_t { mirror, wall, body, spirit, steer };
CAROM_REFLECT_ENUM(Surface, mirror, wall, body, spirit, steer)

enum class Expiry : std::uint8_t { lifetime, out_of_bounds, consumed };
CAROM_REFLECT_ENUM(Expiry, lifetime, out_of_bounds, consumed)

// Why the hero gained or lost a resource. `terms` is the gift that comes with a relic or an act.
enum class Earning : std::uint8_t {
    effect,
    capture,
    recall,
    theft,
    loot,
    wreck,
    goal,
    side_goal,
    victory,
    call,
    route,
    crate,
    terms
};
CAROM_REFLECT_ENUM(Earning, effect, capture, recall, theft, loot, wreck, goal, side_goal, victory, call,
                   route, crate, terms)

// A creature as it was when the event happened, for readers who come after it has moved or gone.
struct Actor {
    Entity entity;
    CreatureId creature;
    SideId side;
    Tile tile;
};
CAROM_REFLECT(Actor, entity, creature, side, tile)

namespace event {

struct Moved {
    static constexpr std::string_view type = "move";
    Actor who; // on its new tile
    Tile from;
    Motion motion = Motion::walk;
};
CAROM_REFLECT(Moved, who, from, motion)

struct Spawned {
    static constexpr std::string_view type = "spawn";
    Actor who;
};
CAROM_REFLECT(Spawned, who)

// Recalled, or at the end of its lifespan.
struct Vanished {
    static constexpr std::string_view type = "despawn";
    Actor who;
};
CAROM_REFLECT(Vanished, who)

struct Polymorphed {
    static constexpr std::string_view type = "polymorph";
    Actor who;
    CreatureId was;
};
CAROM_REFLECT(Polymorphed, who, was)

struct MindChanged {
    static constexpr std::string_view type = "ai";
    Actor who;
    AiState state = AiState::idle;
};
CAROM_REFLECT(MindChanged, who, state)

struct WoundUp {
    static constexpr std::string_view type = "wind_up";
    Actor who;
    WeaponId weapon;
    Entity foe;
    Offset aim;
    Tick due;
};
CAROM_REFLECT(WoundUp, who, weapon, foe, aim, due)

struct Swung {
    static constexpr std::string_view type = "blow";
    Actor who;
    WeaponId weapon;
    Tile at;
};
CAROM_REFLECT(Swung, who, weapon, at)

struct Zapped {
    static constexpr std::string_view type = "zap";
    ItemId item;
    Tile from;
    Tile at;
};
CAROM_REFLECT(Zapped, item, from, at)

struct Thrown {
    static constexpr std::string_view type = "throw";
    ItemId item;
    Tile from;
    Tile at; // where it landed
};
CAROM_REFLECT(Thrown, item, from, at)

// A shot's path is the line through the points of its Fired, Reflected and Expired events.
struct Fired {
    static constexpr std::string_view type = "shot";
    Entity shot;
    Source source;
    WeaponId weapon;
    WeaponStyle style = WeaponStyle::shot;
    Point at;
    Offset direction;
    std::int32_t multiplier = 1; // above 1 for a copy of a shot that has been turned
};
CAROM_REFLECT(Fired, shot, source, weapon, style, at, direction, multiplier)

struct Reflected {
    static constexpr std::string_view type = "reflect";
    Entity shot;
    Surface surface = Surface::wall;
    Entity by;
    SideId side; // from here on
    Point at;
    Offset direction;
    std::int32_t bounces = 0;
    std::int32_t multiplier = 1; // from here on
};
CAROM_REFLECT(Reflected, shot, surface, by, side, at, direction, bounces, multiplier)

struct Expired {
    static constexpr std::string_view type = "expire";
    Entity shot;
    Expiry reason = Expiry::lifetime;
    Point at;
};
CAROM_REFLECT(Expired, shot, reason, at)

struct Wounded {
    static constexpr std::string_view type = "damage";
    Actor who;
    Source source;
    Delivery delivery = Delivery::shot;
    Entity shot;
    Wound wound;
};
CAROM_REFLECT(Wounded, who, source, delivery, shot, wound)

// A hit that carried damage, none of which got through.
struct Blocked {
    static constexpr std::string_view type = "blocked";
    Actor who;
    Source source;
};
CAROM_REFLECT(Blocked, who, source)

struct Healed {
    static constexpr std::string_view type = "heal";
    Actor who;
    Fixed hull;
    Fixed shield;
};
CAROM_REFLECT(Healed, who, hull, shield)

struct Afflicted {
    static constexpr std::string_view type = "status";
    Actor who;
    StatusId status;
    std::int32_t tier = 1;
};
CAROM_REFLECT(Afflicted, who, status, tier)

struct Recovered {
    static constexpr std::string_view type = "status_end";
    Actor who;
    StatusId status;
};
CAROM_REFLECT(Recovered, who, status)

struct Killed {
    static constexpr std::string_view type = "kill";
    Actor who;
    DeathCause death = DeathCause::combat;
    Source killer;
};
CAROM_REFLECT(Killed, who, death, killer)

// The payment for one kill.
struct Rewarded {
    static constexpr std::string_view type = "reward";
    Tile at;
    std::int32_t experience = 0;
    std::int32_t coin = 0;
};
CAROM_REFLECT(Rewarded, at, experience, coin)

// Any other gain or loss, apart from the price of an action.
struct Granted {
    static constexpr std::string_view type = "grant";
    Tile at;
    Resource resource = Resource::coin;
    std::int32_t amount = 0;
    Earning why = Earning::effect;
    OriginId origin; // of an effect
};
CAROM_REFLECT(Granted, at, resource, amount, why, origin)

struct Sprung {
    static constexpr std::string_view type = "trap";
    TrapId trap;
    Tile at;
};
CAROM_REFLECT(Sprung, trap, at)

struct Laid {
    static constexpr std::string_view type = "trap_laid";
    TrapId trap;
    Tile at;
};
CAROM_REFLECT(Laid, trap, at)

struct Spilled {
    static constexpr std::string_view type = "pool";
    PoolId pool;
    Tile at;
};
CAROM_REFLECT(Spilled, pool, at)

struct Wrecked {
    static constexpr std::string_view type = "wreck";
    Tile at;
    std::int32_t coin = 0;
};
CAROM_REFLECT(Wrecked, at, coin)

struct Animated {
    static constexpr std::string_view type = "animation";
    Animation animation = Animation::explosion;
    Tile at;
    Fixed radius;
    Source source; // for a death, the one who died
};
CAROM_REFLECT(Animated, animation, at, radius, source)

struct Signalled {
    static constexpr std::string_view type = "signal";
    SignalId signal;
    Tile at;
};
CAROM_REFLECT(Signalled, signal, at)

// Dice were rolled here. A forecast ends at the first of these.
struct Rolled {
    static constexpr std::string_view type = "roll";
    Tile at;
};
CAROM_REFLECT(Rolled, at)

// `commands` is the limit on the work that hooks do in one tick.
enum class Limit : std::uint8_t {
    event_waves,
    commands,
    shot_generations,
    entities,
    statuses,
    shots,
    runes,
    modifiers,
    turners,
    abilities,
    laws
};
CAROM_REFLECT_ENUM(Limit, event_waves, commands, shot_generations, entities, statuses, shots, runes,
                   modifiers, turners, abilities, laws)

// Something was dropped because it passed a limit. `chain` is what led to it, first cause first.
struct Overflowed {
    static constexpr std::string_view type = "overflow";
    Limit limit = Limit::event_waves;
    InlineVector<OriginId, 16> chain;
};
CAROM_REFLECT(Overflowed, limit, chain)

struct Adjusted {
    static constexpr std::string_view type = "adjust";
    AdjustKind kind = AdjustKind::place;
    Entity what; // none for a mirror
    Tile from;
    Tile at;
    Direction facing = Direction::e;
    bool planned = true; // by the player, and not the work of an effect
};
CAROM_REFLECT(Adjusted, kind, what, from, at, facing, planned)

// A pane is broken or, by the hero, picked up.
struct Smashed {
    static constexpr std::string_view type = "smash";
    Actor who;
    Entity by;
};
CAROM_REFLECT(Smashed, who, by)

// A goal has come nearer, or has been spoiled.
struct Progressed {
    static constexpr std::string_view type = "progress";
    Tile at;
    bool side = false;
    std::int32_t done = 0;
    bool spoiled = false;
};
CAROM_REFLECT(Progressed, at, side, done, spoiled)

struct Walled {
    static constexpr std::string_view type = "wall";
    Tile at;
    bool raised = true;
};
CAROM_REFLECT(Walled, at, raised)

struct WaveArrived {
    static constexpr std::string_view type = "wave";
    std::int32_t number = 0;
};
CAROM_REFLECT(WaveArrived, number)

struct LevelledUp {
    static constexpr std::string_view type = "level";
    std::int32_t level = 0;
};
CAROM_REFLECT(LevelledUp, level)

struct ArenaEnded {
    static constexpr std::string_view type = "arena_end";
    bool won = false;
};
CAROM_REFLECT(ArenaEnded, won)

} // namespace event

using Happening =
    std::variant<event::Moved, event::Spawned, event::Vanished, event::Polymorphed, event::MindChanged,
                 event::WoundUp, event::Swung, event::Zapped, event::Thrown, event::Fired, event::Reflected,
                 event::Expired, event::Wounded, event::Blocked, event::Healed, event::Afflicted,
                 event::Recovered, event::Killed, event::Rewarded, event::Granted, event::Sprung, event::Laid,
                 event::Spilled, event::Wrecked, event::Animated, event::Signalled, event::Rolled,
                 event::Overflowed, event::WaveArrived, event::LevelledUp, event::ArenaEnded, event::Adjusted,
                 event::Smashed, event::Progressed, event::Walled>;

// Numbers events from 1, in the order they happen. 0 is "none".
using EventSerial = std::uint64_t;

struct Event {
    Tick tick;
    std::string_view step; // or "console"; it lives as long as the simulation's plan
    EventSerial serial = 0;
    EventSerial cause = 0; // the event that led straight to this one, within the tick
    Happening what;
    std::shared_ptr<const Breakdown> breakdown; // of a wound or a block, when the log explains

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
    [[nodiscard]] std::string_view type() const;
};

// Whether the same thing happened on the same tick and step.
bool same_event(const Event& a, const Event& b);

} // namespace carom
