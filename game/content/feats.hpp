// Feats: ways of playing that a profile remembers, and the kits that they unlock. No rule reads them, so they
// are kept beside Content. They name other entries by id, and so suit a game on any content.
#pragma once

#include "engine/data/document.hpp"
#include "game/model/content.hpp"

#include <string>
#include <vector>

namespace carom {

// What can be counted. The first three keep their highest value, and the rest add up.
enum class FeatCount : std::uint8_t {
    multiplier,
    kills_by_one_shot,
    fusions,
    kills,
    captured_kills,
    uncaptured_kills,
    captures,
    summons,
    zaps,
    adjustments,
    hero_wounds,
    lantern_wounds,
    goals,
    side_goals,
    rooms_won,
    runs_won
};
CAROM_REFLECT_ENUM(FeatCount, multiplier, kills_by_one_shot, fusions, kills, captured_kills, uncaptured_kills,
                   captures, summons, zaps, adjustments, hero_wounds, lantern_wounds, goals, side_goals,
                   rooms_won, runs_won)

// How long a feat's counts last before they start again.
enum class FeatSpan : std::uint8_t { turn, room, run };
CAROM_REFLECT_ENUM(FeatSpan, turn, room, run)

// It is earned at the first moment when all of its bounds hold.
struct FeatDef : Entry {
    static constexpr std::string_view domain = "feat";

    struct Bound {
        FeatCount count = FeatCount::kills;
        int value = 0;
    };

    std::string task; // one sentence for the player
    FeatSpan over = FeatSpan::run;
    std::vector<Bound> at_least; // never empty
    std::vector<Bound> at_most;
    std::vector<std::string> of; // if any, only kills of these kinds count; later phases are included
    std::string kit;             // that the run must have, if any
    int rung = 0;                // the lowest difficulty that counts
    std::string unlocks;         // a kit, if any
};

using Feats = Table<FeatDef>;

// Records problems in `document`, from which `content` was loaded. `load_content` reports them.
Feats read_feats(const data::Document& document, const Content& content);

} // namespace carom
