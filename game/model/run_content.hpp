// The content that shapes a run: acts, arena layouts, kits, relics, the difficulty ladder, prices and the
// siege. Field names are the TOML keys. No combat rule reads any of it.
#pragma once

#include "game/model/map.hpp"
#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/model/table.hpp"

#include <vector>

namespace carom {

// How a kit, a relic, an act or a rung of the ladder changes a run. The terms of all that apply add up.
struct Terms {
    std::vector<Boon> boons;
    std::vector<CreatureId> spirits;
    std::vector<ItemId> items;
    std::vector<LawId> laws;
    CreatureId pane; // the latest that is set
    WeaponId spark;  // the same
    int panes = 0;
    int adjustments = 0;
    Fixed reach;
    int orbs = 0;
    int coin = 0;         // at once
    int crates = 0;       // at once
    int soul = 0;         // at the start of each arena
    int wand_charges = 0; // of each wand
    int throwables = 0;   // of each kind
    int crate_choices = 0;
    int income = 0;     // coin for each arena won
    int wave_turns = 0; // between waves
    Fixed mend;         // the share of the lantern's hull that comes back after each arena
    Fixed prices;       // increased
    Fixed wave_size;    // increased
};

struct KitDef : Entry {
    static constexpr std::string_view domain = "kit";
    Terms terms;
};

struct RelicDef : Entry {
    static constexpr std::string_view domain = "relic";
    int price = 0;
    bool sold = true;
    bool boss = false; // only a boss leaves it
    Terms terms;
};

// The table is sorted by `rung`, and a rung has the terms of those below it too.
struct DifficultyDef : Entry {
    static constexpr std::string_view domain = "difficulty";
    int rung = 0;
    Terms terms;
};

// Two runes that can become a third.
struct FusionDef : Entry {
    static constexpr std::string_view domain = "fusion";
    std::array<RuneId, 2> of;
    RuneId makes;
};

// What wins a room or, as a side goal, pays extra. Hooks move it on with the `progress` effect.
struct GoalDef : Entry {
    static constexpr std::string_view domain = "goal";

    struct Piece {
        CreatureId creature;
        int count = 1;
        int distance = 0; // from the lantern, or as near to that as the room allows
    };

    std::string task;        // one sentence for the player
    int needs = 0;           // of progress; with none it is met by winning the room unspoiled
    bool slays_boss = false; // instead, it is met when no boss is left
    int coin = 0;
    std::vector<Piece> pieces;
    // For this room only.
    std::vector<LawId> laws;
    std::vector<Boon> boons; // for those who are there at the start
};

// A kind of foe that an act may send.
struct Recruit {
    CreatureId creature;
    int threat = 1;     // what it costs of a wave's budget
    int from = 1;       // the first arena of the act that may have it
    int most = 0;       // in one wave
    bool heavy = false; // a room has one such foe at most, from its start
};

// One arena of an act.
struct Battle {
    std::vector<int> waves; // the threat of each
    int kinds = 0;          // of foe
    int gates = 0;          // the most that one wave uses
    int wave_turns = 0;     // between waves
    CreatureId boss;        // comes with the wave numbered `boss_wave`
    int boss_wave = 1;
    bool pooled_boss = false; // the seed picks it from the act's `bosses`, and `boss` is the first of those
    GoalId goal;              // of every route to it
};

// The table is sorted by `number`.
struct ActDef : Entry {
    static constexpr std::string_view domain = "act";
    int number = 0;
    std::string look; // names its tiles and music; defaults to the id
    Terms terms;      // that a run gains on reaching it
    std::vector<Recruit> foes;
    std::vector<CreatureId> bosses;
    std::vector<GoalId> goals; // for every route at a fork but the first
    std::vector<TrapId> traps; // for a layout's `^`
    std::vector<Battle> battles;
    std::vector<int> rune_tiers; // a crate's rune has one of these, at random
};

// What a layout leaves to the seed: `?` is a wall or floor, `%` either mirror, and `^` one of the act's traps
// or none.
enum class Chance : std::uint8_t { pillar, mirror, trap };

struct ArenaDef : Entry {
    static constexpr std::string_view domain = "arena";
    static constexpr int widest = 20;
    static constexpr int tallest = 13;

    struct Spot {
        Tile tile;
        Chance chance = Chance::pillar;
    };
    struct FixedTrap {
        Tile tile;
        TrapId trap;
    };
    struct FixedCreature {
        Tile tile;
        CreatureId creature;
    };

    ActId act;
    CreatureId boss; // if set, this is that boss's arena and no other's
    Map map;         // with a mirror at each `%`, and floor at the other spots
    Tile hero;
    Tile lantern;
    std::vector<Tile> gates;
    std::vector<Spot> spots;
    std::vector<FixedTrap> traps;
    std::vector<FixedCreature> creatures; // foes that are there before the first wave
};

// The [run] table.
struct RunFigures {
    Terms terms;               // that every run starts from
    std::vector<RuneId> runes; // that crates hold
    std::vector<GoalId> side_goals;
    std::vector<CreatureId> pieces; // that crates hold
    int most_pieces = 0;            // beyond which crates and shops offer none
    int sockets = 0;                // different runes in one piece
    int most_orbs = 0;
    int first_level = 0; // the experience that level 2 takes
    int level_step = 0;  // how much more each level takes than the last
    Ticks warning;       // `warning_turns`: how long before a wave its gates are marked
    Ticks overtime;      // `overtime_turns` after the last wave, the lantern gets `overtime_status`
    StatusId overtime_status;
    int wave_charges = 0; // that each wand gets back as a wave arrives
    int routes = 0;       // at a fork
    int route_coin = 0;
    int skip_coin = 0; // for a crate that is passed over
    int spoils = 0;    // relics to choose from
    Fixed rest_mend;
    Fixed elite_wave_size; // increased
    Fixed trap_chance;
    int arena_score = 0;
    Fixed rung_score;      // increased, for each rung of the ladder
    int wave_shooters = 0; // the fewest in each wave
    int wave_lobbers = 0;  // the same
    Ticks lull;            // `lull_turns`: the longest that an empty room waits for the next wave
    int stragglers = 0;    // a room counts as empty with no more than so many foes that have no fight left
    int call_coin = 0;     // for each turn by which a wave is called early; with none, it cannot be
};

// The [shop] table.
struct ShopFigures {
    int relics = 0;
    int items = 0;
    int most_items = 0;   // kinds in the pack; near this, only more of those is sold
    int most_spirits = 0; // kinds known
    int wand_price = 0;
    int throwable_price = 0;
    int spirit_price = 0;
    int upgrade_price = 0;
    int crate_price = 0;
    int mend_price = 0;
    Fixed mend;
    int upgrade_tiers = 0;
    Fixed upgrade_hull;
};

// The [siege] table.
struct SiegeFigures {
    Terms terms;        // given at the start; only those that act at once
    int first_wave = 0; // threat
    int wave_step = 0;  // more threat with each wave
    int most_foes = 0;  // in one wave
    int kinds = 0;
    int gates = 0;
    int wave_turns = 0;
    int waves_an_act = 0; // after these, the next act's foes come; the last of them brings a boss
    Fixed mend;           // the share of their hull that the hero and the lantern get back with each new act
    Fixed hull_step;      // increased, for foes, each time that the acts have all come round
    int wave_score = 0;
    std::vector<ItemId> gifts; // each new act brings the first that the hero lacks
};

struct RunContent {
    RunFigures figures;
    ShopFigures shop;
    SiegeFigures siege;
    Table<ActDef> acts;
    Table<ArenaDef> arenas;
    Table<DifficultyDef> difficulties;
    Table<FusionDef> fusions;
    Table<GoalDef> goals;
    Table<KitDef> kits;
    Table<RelicDef> relics;
};

} // namespace carom
