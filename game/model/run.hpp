// The state of a run or a siege. It is three resources, so that the steps which touch them stay independent:
// where the run stands, the waves of this arena, and the levels gained.
#pragma once

#include "game/model/behaviour.hpp"
#include "game/model/pieces.hpp"

#include <optional>
#include <vector>

namespace carom {

using ActId = Id<struct ActDef>;
using ArenaId = Id<struct ArenaDef>;
using DifficultyId = Id<struct DifficultyDef>;
using FusionId = Id<struct FusionDef>;
using GoalId = Id<struct GoalDef>;
using KitId = Id<struct KitDef>;
using RelicId = Id<struct RelicDef>;

// A `sandbox` is a world with no run, such as a scenario. It never ends.
enum class Mode : std::uint8_t { sandbox, run, siege };
CAROM_REFLECT_ENUM(Mode, sandbox, run, siege)

// fight -> cleared -> [spoils] -> fork -> [shop] -> fight, until won or lost.
enum class Phase : std::uint8_t { fight, cleared, spoils, fork, shop, won, lost };
CAROM_REFLECT_ENUM(Phase, fight, cleared, spoils, fork, shop, won, lost)

// What a route gives on the way to its arena. An `elite` route is harder, and gives a relic once it is won.
enum class Perk : std::uint8_t { none, coin, crate, shop, rest, elite };
CAROM_REFLECT_ENUM(Perk, none, coin, crate, shop, rest, elite)

// Everything that decides an arena, apart from the seed.
struct Route {
    ActId act;
    ArenaId arena;
    Perk perk = Perk::none;
    std::vector<CreatureId> foes; // every kind that will come, apart from the boss
    CreatureId boss;
    bool opens_act = false;
    GoalId goal; // with none, every foe must die
    GoalId side_goal;
    // Its place in its fork. It leads to the same place in the next fork, and to `branch`. With no branch it
    // leads to them all.
    std::int32_t row = 0;
    std::optional<std::int32_t> branch;

    [[nodiscard]] bool leads_to(const Route& next) const {
        return !branch || next.row == row || next.row == branch;
    }
};
CAROM_REFLECT(Route, act, arena, perk, foes, boss, opens_act, goal, side_goal, row, branch)

// A `spirit` is a new kind to summon, and an `upgrade` improves a kind that is known. `mend` is for the
// lantern.
enum class WareKind : std::uint8_t { relic, item, spirit, upgrade, crate, mend };
CAROM_REFLECT_ENUM(WareKind, relic, item, spirit, upgrade, crate, mend)

struct Ware {
    WareKind kind = WareKind::crate;
    RelicId relic;
    ItemId item;
    CreatureId spirit;
    std::int32_t price = 0;
    bool sold = false;
};
CAROM_REFLECT(Ware, kind, relic, item, spirit, price, sold)

struct Run {
    Mode mode = Mode::sandbox;
    Phase phase = Phase::fight;
    std::uint64_t seed = 0;
    KitId kit;
    DifficultyId difficulty;
    std::int32_t arena = 0; // from 1; between arenas, the one just won
    Route route;            // of this arena; in a shop, of the next
    std::vector<RelicId> relics;
    std::vector<Route> fork; // in the `fork` phase
    std::vector<Ware> wares; // in a shop; or the spoils, of which one is free
    std::int32_t hints = 0;  // that the player has asked for

    [[nodiscard]] bool over() const { return phase == Phase::won || phase == Phase::lost; }
};
CAROM_REFLECT(Run, mode, phase, seed, kit, difficulty, arena, route, relics, fork, wares, hints)

struct Newcomer {
    CreatureId creature;
    Tile gate; // it appears here, or on the nearest free floor
};
CAROM_REFLECT(Newcomer, creature, gate)

struct Wave {
    Ticks delay; // after the wave before it
    std::vector<Newcomer> newcomers;
};
CAROM_REFLECT(Wave, delay, newcomers)

// Rolled before they are needed, so that no dice fall within a turn.
struct Waves {
    std::vector<Tile> gates;  // every gate of the arena, in use or not
    std::vector<Wave> coming; // the next first
    Tick next_at;             // with none coming, when the last came
    std::int32_t arrived = 0;
    std::int32_t bounty = 0; // coin for having called the next, which is paid if it comes
};
CAROM_REFLECT(Waves, gates, coming, next_at, arrived, bounty)

struct Levels {
    static constexpr int highest = 10'000;

    std::int32_t level = 1;
    std::int32_t crates = 0; // queued, and not yet open
    std::int32_t opened = 0;
    std::vector<TieredRune> offer; // of the open crate; empty when none is open
    CreatureId piece;              // that the open crate offers in place of a rune, if any
};
CAROM_REFLECT(Levels, level, crates, opened, offer, piece)

} // namespace carom
