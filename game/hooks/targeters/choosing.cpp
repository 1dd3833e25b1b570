// Hooks on a FoeFinder. Left alone, it finds the nearest enemy in range and in a clear line.

#include "game/hooks/standard_hooks.hpp"

namespace carom {
namespace {

struct Nearest {
    static constexpr std::string_view name = "nearest";
    static constexpr std::string_view manual = "Takes the nearest foe with a clear line";

    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "the nearest foe in a clear line";
    }
};

struct ThroughWalls {
    static constexpr std::string_view name = "through_walls";
    static constexpr std::string_view manual = "Takes the nearest foe, through walls";
    static constexpr bool needs_line = false;

    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "the nearest foe, even through walls";
    }
};

struct Lobbed {
    static constexpr std::string_view name = "lobbed";
    static constexpr std::string_view manual = "Takes the nearest foe, over anything";
    static constexpr bool needs_line = false;

    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "the nearest foe, over anything";
    }
};

struct Adjacent {
    static constexpr std::string_view name = "adjacent";
    static constexpr std::string_view manual = "Takes a neighbour";

    void prepare(FoeFinder& finder) const {
        finder.look_within(Fixed::ratio(3, 2));
        finder.require(Line::any);
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "a neighbour"; }
};

struct Leading {
    static constexpr std::string_view name = "leading";
    static constexpr std::string_view manual = "Aims where the foe will be, if it keeps walking";

    void choose(FoeFinder& finder) const {
        const Arena& arena = finder.arena();
        const Body* foe = arena.find<Body>(finder.foe());
        if (foe == nullptr || foe->stride_until < arena.now()) {
            return;
        }
        const WeaponDef& weapon = finder.weapon();
        const Fixed flight = Fixed::ratio(length_in_units(finder.aim()), units_per_tile) / weapon.speed;
        const Ticks until_impact = weapon.warm_up + turns(flight);
        const Ticks step_cost = arena.pace_of(finder.foe());
        const Tile from = finder.attacker().tile;
        Tile expected = foe->tile;
        for (int steps = std::min(until_impact.count / step_cost.count, Map::largest_side); steps > 0;
             --steps) {
            const Tile next = expected + foe->stride;
            if (next == from || !arena.map().walkable(next) || !arena.in_sight(from, next)) {
                break;
            }
            expected = next;
        }
        finder.choose(finder.foe(), expected - from);
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "the tile that the nearest foe is heading for";
    }
};

struct Weakest {
    static constexpr std::string_view name = "weakest";
    static constexpr std::string_view manual = "Ranks foes by their hull";

    void judge(Candidate& candidate, const FoeFinder& finder) const {
        candidate.rank += finder.arena().find<Health>(candidate.body)->hull;
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "the foe with the least hull"; }
};

struct Ahead {
    static constexpr std::string_view name = "ahead";
    static constexpr std::string_view manual = "Aims straight ahead, while any foe is in range";
    static constexpr bool needs_line = false;

    void choose(FoeFinder& finder) const {
        finder.choose(finder.foe(), offset_of(finder.arena().find<Body>(finder.attacker().entity)->facing));
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "whatever is straight ahead"; }
};

struct Busiest {
    static constexpr std::string_view name = "busiest";
    static constexpr std::string_view manual =
        "For a lob: aims at the hero's piece in range that has turned the most shots, if any has turned one";
    static constexpr bool needs_line = false;

    void choose(FoeFinder& finder) const {
        const Arena& arena = finder.arena();
        const Actor& attacker = finder.attacker();
        if (!finder.foe() || finder.may_walk() ||
            !arena.content().harms(attacker.side, arena.content().hero_side)) {
            return;
        }
        int most = 0;
        for (const Piece& piece : arena.pieces().owned) {
            if (piece.shots_turned > most && arena.living(piece.body) &&
                within(attacker.tile, arena.tile_of(piece.body), finder.range())) {
                most = piece.shots_turned;
                finder.choose(piece.body, arena.tile_of(piece.body) - attacker.tile,
                              "chosen: it is the busiest piece");
            }
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "the piece that has turned the most shots";
    }
};

struct OnlyWith {
    static constexpr std::string_view name = "only_with";
    static constexpr std::string_view manual = "Rejects foes that lack the status";

    StatusId status;

    void judge(Candidate& candidate, const FoeFinder& finder) const {
        if (finder.arena().stacks_of(candidate.body, status) == 0) {
            candidate.reject("it lacks the status");
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "only foes that have " + say.keyword(status);
    }
};
CAROM_REFLECT(OnlyWith, status)

struct Prefer {
    static constexpr std::string_view name = "prefer";
    static constexpr std::string_view manual = "Ranks foes of this kind before all others";

    CreatureId creature;

    void judge(Candidate& candidate, const FoeFinder& finder) const {
        // More than any hull, by which `weakest` ranks.
        constexpr Fixed lead(2'000'000);
        if (finder.arena().actor(candidate.body).creature == creature) {
            candidate.rank -= lead;
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return english::some(Fixed(1), say.content[creature].name) + " before anything else";
    }
};
CAROM_REFLECT(Prefer, creature)

} // namespace

void add_choosing_targeters(HookTable& table) {
    add_targeters<Nearest, ThroughWalls, Lobbed, Adjacent, Leading, Weakest, Ahead, Busiest, OnlyWith,
                  Prefer>(table);
}

} // namespace carom
