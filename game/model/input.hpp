// Everything that can be done to a simulation from outside. Play, bots, scenarios, replays and the debug
// panels all enter through an Input, so recording inputs records everything.
#pragma once

#include "engine/core/geometry.hpp"
#include "game/model/definitions.hpp"
#include "game/model/pieces.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace carom {

enum class Action : std::uint8_t { wait, move, zap, throw_, summon, recall, spark };
CAROM_REFLECT_ENUM(Action, wait, move, zap, throw_, summon, recall, spark)

// The hero's action. It takes a turn.
struct Intent {
    Action action = Action::wait;
    Direction direction = Direction::e; // of a move or a spark, or the facing of a summons
    Tile tile;
    ItemId item;
    CreatureId spirit;
    std::uint8_t number = 0; // of the piece, as in PieceName

    friend constexpr bool operator==(const Intent&, const Intent&) = default;

    static constexpr Intent wait() { return {}; }
    static constexpr Intent move(Direction direction) {
        return {.action = Action::move, .direction = direction};
    }
    static constexpr Intent zap(ItemId wand, Tile tile) {
        return {.action = Action::zap, .tile = tile, .item = wand};
    }
    static constexpr Intent throw_item(ItemId item, Tile tile) {
        return {.action = Action::throw_, .tile = tile, .item = item};
    }
    static constexpr Intent summon(PieceName spirit, Tile tile, Direction facing) {
        return {.action = Action::summon,
                .direction = facing,
                .tile = tile,
                .spirit = spirit.kind,
                .number = spirit.number};
    }
    static constexpr Intent spark(Direction lane) { return {.action = Action::spark, .direction = lane}; }
    static constexpr Intent recall(Tile tile) { return {.action = Action::recall, .tile = tile}; }
};
CAROM_REFLECT(Intent, action, direction, tile, item, spirit, number)

// The rest take no time.

// `undo` takes back whatever has been planned.
enum class AdjustKind : std::uint8_t { place, move, turn, undo };
CAROM_REFLECT_ENUM(AdjustKind, place, move, turn, undo)

// A free change to the machine. It is only a plan until the `adjust` step carries it out, on the next tick.
struct Adjustment {
    AdjustKind kind = AdjustKind::place;
    Tile tile;
    // A pane's glass lies along its facing: `ne` is /, `se` is \, `n` is | and `e` is -. A mirror just flips.
    Direction facing = Direction::e;
    Tile from;               // of a move
    std::uint8_t number = 0; // of the pane to place, as in PieceName

    friend constexpr bool operator==(const Adjustment&, const Adjustment&) = default;

    static constexpr Adjustment place(Tile tile, Direction facing, std::uint8_t number = 0) {
        return {AdjustKind::place, tile, facing, {}, number};
    }
    static constexpr Adjustment move(Tile from, Tile to, Direction facing) {
        return {AdjustKind::move, to, facing, from};
    }
    static constexpr Adjustment turn(Tile tile, Direction facing) { return {AdjustKind::turn, tile, facing}; }
    static constexpr Adjustment undo() { return {AdjustKind::undo}; }
};
CAROM_REFLECT(Adjustment, kind, tile, facing, from, number)

inline constexpr std::array pane_settings{Direction::ne, Direction::se, Direction::n, Direction::e};

// A decision about the run rather than the fight.
enum class ChoiceKind : std::uint8_t {
    open_crate,
    take_rune,
    skip_crate,
    take_route,
    buy,
    proceed,
    call_wave,
    take_piece,
    fuse,
    hint
};
CAROM_REFLECT_ENUM(ChoiceKind, open_crate, take_rune, skip_crate, take_route, buy, proceed, call_wave,
                   take_piece, fuse, hint)

struct Choice {
    ChoiceKind kind = ChoiceKind::proceed;
    int index = 0;   // among what is on offer
    PieceName piece; // that receives a rune
    RuneId replaces; // the rune that gives up its socket, if any
};

// One Assault, as a melee blow.
struct HitInput {
    Entity victim;
    std::vector<KindAmount> damage;
    Entity by;
};

struct AfflictInput {
    Entity victim;
    StatusId status;
    int tier = 1;
};

struct ShootInput {
    Tile from;
    Tile toward;
    Fixed damage{10};
    Fixed speed{8}; // if that is more than the `shot_speed` of the rules
    Fixed range{24};
    SideId side; // none for the hero's
    std::vector<RuneSlot> runes;
};

// Puts whichever of these are named on a tile.
struct PlaceInput {
    Tile tile;
    CreatureId creature;
    TrapId trap;
    PoolId pool;
};

// Gives the hero whichever one of these is named, for nothing. A rune goes into `piece`.
struct GiveInput {
    ItemId item;
    Id<struct RelicDef> relic;
    PieceName piece;
    RuneId rune;
    int tier = 1;
};

// Takes a run straight to a boss's battle, or to an arena. One of the two is named.
struct JumpInput {
    CreatureId boss;
    Id<struct ArenaDef> arena;
};

// Gives a living creature the figures that its kind now has.
struct RefreshInput {
    Entity creature;
};

enum class EditKind : std::uint8_t { set, add, remove, destroy };
CAROM_REFLECT_ENUM(EditKind, set, add, remove, destroy)

// A change from the inspector. With no entity, `component` names a resource.
struct EditInput {
    EditKind kind = EditKind::set;
    Entity entity;
    std::string component;
    std::string path;
    std::string value;
};

using Input = std::variant<Intent, Adjustment, Choice, HitInput, AfflictInput, ShootInput, PlaceInput,
                           EditInput, GiveInput, JumpInput, RefreshInput>;

// Why an input was not accepted, in words for the player.
struct Refusal {
    std::string reason;
};

[[nodiscard]] inline std::optional<Refusal> unless(bool fine, const char* reason) {
    return fine ? std::nullopt : std::optional(Refusal{reason});
}

} // namespace carom
