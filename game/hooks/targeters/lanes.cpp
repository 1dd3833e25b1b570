// Hooks on a FoeFinder that aim along the eight compass lanes.

#include "game/rules/lanes.hpp"

#include "game/hooks/standard_hooks.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/dry_run.hpp"
#include "game/rules/lane_score.hpp"
#include "game/rules/shots.hpp"

namespace carom {
namespace {

struct Lanes {
    static constexpr std::string_view name = "lanes";
    static constexpr std::string_view manual =
        "Makes a lob keep to the eight lanes, as every other shot does anyway";

    void prepare(FoeFinder& finder) const { finder.keep_to_lanes(); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "only foes in one of its eight lanes";
    }
};

struct Aside {
    static constexpr std::string_view name = "aside";
    static constexpr std::string_view manual =
        "For a lob: rejects foes that share a lane with it, so that it walks out of their lanes first";

    void judge(Candidate& candidate, const FoeFinder& /*finder*/) const {
        if (is_lane(candidate.aim)) {
            candidate.reject_from_here("it is in a lane");
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "nobody in its own eight lanes: it steps aside first";
    }
};

struct Wary {
    static constexpr std::string_view name = "wary";
    static constexpr std::string_view manual =
        "Rejects foes whose lane holds something that would turn the shot";

    void judge(Candidate& candidate, const FoeFinder& finder) const {
        if (!finder.weapon().flies_level() || !is_lane(candidate.aim)) {
            return;
        }
        const Actor& attacker = finder.attacker();
        NewShot shot = make_shot(finder.arena().content(), finder.weapon_id(), {.side = attacker.side},
                                 attacker.tile, candidate.aim);
        shot.flight.range_left = length_in_units(candidate.aim);
        // Without its `on_fire`, which might send copies down other lanes.
        shot.fresh = false;
        DryRun dry_run(finder.arena(), finder.memory());
        dry_run.fly(shot);
        if (std::ranges::any_of(dry_run.steps(), &LaneStep::turned)) {
            candidate.reject_from_here("its shot would be turned");
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "nobody behind a pane or a shield: it finds another lane";
    }
};

// The foe and its rank; of equals, the first that the shot meets.
std::pair<Entity, Fixed> best_ranked_hit(const FoeFinder& finder, std::span<const LaneStep> steps) {
    std::pair<Entity, Fixed> best;
    for (const LaneStep& step : steps) {
        const std::optional<Fixed> rank = step.struck ? finder.rank_of(step.struck) : std::nullopt;
        if (rank && (!best.first || *rank < best.second)) {
            best = {step.struck, *rank};
        }
    }
    return best;
}

// Whether the shooter's one shot would only fly down its lane until a body, a mirror or a wall stopped it.
bool flies_plainly(const Arena& arena, const Actor& shooter, const WeaponDef& weapon) {
    HookPoints points = weapon.behaviour.points;
    const auto add = [&](const auto& runes) {
        for (const RuneSlot& rune : runes) {
            points = points | arena.content()[rune.id].behaviour.points;
        }
    };
    add(weapon.runes);
    if (const Runes* runes = arena.find<Runes>(shooter.entity)) {
        add(runes->slots);
    }
    for (const LawId law : arena.laws().in_force) {
        points = points | arena.content()[law].behaviour.points;
    }
    using enum HookPoint;
    return weapon.angles.size() == 1 && weapon.angles[0] == 0 &&
           std::ranges::none_of(std::array{on_fire, on_tick, on_hit_wall, on_expire},
                                [&](HookPoint point) { return points.has(point); });
}

// Whether the lane runs to a wall past nobody who would stop or answer the shooter's shot.
bool holds_nothing(const Arena& arena, const Actor& shooter, Offset lane) {
    Tile tile = shooter.tile;
    for (; arena.plainly_open(tile, lane); tile = tile + lane) {
        if (const Entity body = arena.body_at(tile + lane);
            body &&
            (arena.can_strike(shooter.side, body) || hook_points_of(arena, body).has(HookPoint::on_shot))) {
            return false;
        }
    }
    return arena.wall_face(tile, lane).has_value();
}

struct Banked {
    static constexpr std::string_view name = "banked";
    static constexpr std::string_view manual =
        "Of the lanes that reach the best-ranked foe, takes the one whose whole path, turns included, does "
        "the "
        "most. A `directional` creature has only the lane that it faces";

    void choose(FoeFinder& finder) const {
        if (!finder.weapon().flies_level() || finder.may_walk()) {
            return;
        }
        const Arena& arena = finder.arena();
        const Actor& attacker = finder.attacker();
        const bool fixed = arena.content()[attacker.creature].directional;
        const auto is_wanted = [&](Entity body) { return finder.rank_of(body).has_value(); };
        const bool plain = flies_plainly(arena, attacker, finder.weapon());
        DryRun dry_run(arena, finder.memory());
        Fixed best_rank;
        LaneScore best;
        finder.choose({}, {});
        for (const Direction lane : all_directions) {
            if ((fixed && lane != arena.find<Body>(attacker.entity)->facing) ||
                (plain && holds_nothing(arena, attacker, offset_of(lane)))) {
                continue;
            }
            dry_run.attack(attacker, finder.weapon_id(), offset_of(lane));
            const auto [foe, rank] = best_ranked_hit(finder, dry_run.steps());
            if (!foe) {
                continue;
            }
            const LaneScore score = score_of(arena.content(), attacker.side, dry_run.events(), is_wanted);
            // A hit that does no damage may still do something, so any lane will do that costs nothing.
            const bool worth_it = !LaneScore().beats(score);
            if (worth_it && (!finder.foe() || rank < best_rank || (rank == best_rank && score.beats(best)))) {
                best_rank = rank;
                best = score;
                finder.choose(foe, offset_of(lane), "chosen: this lane does the most");
            }
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "the lane whose whole path does the most";
    }
};

struct Regardless {
    static constexpr std::string_view name = "regardless";
    static constexpr std::string_view manual =
        "With no foe to hit, fires all the same, down the lane closest to a foe in range";

    void choose(FoeFinder& finder) const {
        const Actor& attacker = finder.attacker();
        finder.arena().each_body_within(attacker.tile, finder.range(), [&](Entity body, Tile tile) {
            if (!finder.foe() && !finder.may_walk() && finder.arena().is_quarry(attacker.side, body)) {
                finder.choose(body, offset_of(nearest_direction(tile - attacker.tile)),
                              "chosen: it fires anyway");
            }
        });
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "anybody, whether or not they are in one of its lanes";
    }
};

} // namespace

void add_lane_targeters(HookTable& table) {
    add_targeters<Lanes, Aside, Wary, Banked, Regardless>(table);
}

} // namespace carom
