// Hooks on a FoeFinder that aim along the eight compass lanes. They leave lobs and blows alone.

#include "game/rules/lanes.hpp"

#include "game/hooks/standard_hooks.hpp"

namespace carom {
namespace {

bool flies_level(const FoeFinder& finder) {
    return finder.weapon().style == WeaponStyle::shot || finder.weapon().style == WeaponStyle::instant;
}

struct Lanes {
    static constexpr std::string_view name = "lanes";
    static constexpr std::string_view manual =
        "Rejects foes that are in none of the eight lanes, and aims down the lane";

    void prepare(FoeFinder& finder) const {
        if (flies_level(finder)) {
            finder.keep_to_lanes();
        }
    }
    void choose(FoeFinder& finder) const {
        if (finder.foe() && flies_level(finder) && !is_lane(finder.aim())) {
            finder.choose(finder.foe(), finder.arena().tile_of(finder.foe()) - finder.attacker().tile);
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "only foes in one of its eight lanes";
    }
};

struct Wary {
    static constexpr std::string_view name = "wary";
    static constexpr std::string_view manual =
        "Rejects foes whose lane holds something that would turn the shot";

    void judge(Candidate& candidate, const FoeFinder& finder) const {
        if (!flies_level(finder) || !is_lane(candidate.aim)) {
            return;
        }
        const Actor& attacker = finder.attacker();
        const Fixed distance = Fixed::ratio(length_in_units(candidate.aim), units_per_tile);
        std::vector<LaneStep> steps;
        trace_lane(finder.arena(), {attacker.tile, nearest_direction(candidate.aim), attacker.side, distance},
                   steps);
        if (std::ranges::any_of(steps, &LaneStep::turned)) {
            candidate.reject_from_here("its shot would be turned");
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "nobody behind a pane or a shield: it finds another lane";
    }
};

// What one lane would do. Of two that kill alike, the longer path is the better.
struct Worth {
    Fixed damage;
    int turners = 0;
    Entity foe; // the first that it hits

    [[nodiscard]] bool beats(const Worth& other) const {
        return std::pair(damage, turners) > std::pair(other.damage, other.turners);
    }
};

Worth worth_of(const FoeFinder& finder, const std::vector<LaneStep>& steps) {
    const Arena& arena = finder.arena();
    const Fixed base = std::max(Fixed(1), total_damage(flat_damage(finder.weapon().damage, {})));
    Worth worth;
    for (const LaneStep& step : steps) {
        if (!step.struck) {
            continue;
        }
        const Shield* shield = arena.find<Shield>(step.struck);
        const Fixed left =
            arena.find<Health>(step.struck)->hull + (shield != nullptr ? shield->charge : Fixed());
        const Fixed dealt = std::min(left, base * step.share * (1 + step.turners));
        if (!arena.content().harms(finder.attacker().side, arena.side_of(step.struck))) {
            worth.damage -= dealt * 2;
        } else if (finder.may_hit(step.struck)) {
            worth.damage += dealt;
            worth.turners = std::max(worth.turners, step.turners);
            worth.foe = worth.foe ? worth.foe : step.struck;
        }
    }
    return worth;
}

struct Banked {
    static constexpr std::string_view name = "banked";
    static constexpr std::string_view manual =
        "Takes the lane whose whole path, turns included, does the most. A `directional` creature has only "
        "the lane that it faces";

    void choose(FoeFinder& finder) const {
        if (!flies_level(finder) || finder.may_walk()) {
            return;
        }
        const Arena& arena = finder.arena();
        const Actor& attacker = finder.attacker();
        const bool fixed = arena.content()[attacker.creature].directional;
        LaneShot shot = lane_shot(arena.content(), finder.weapon(), attacker, Direction::e);
        std::vector<LaneStep> steps;
        Worth best;
        finder.choose({}, {});
        for (const Direction lane : all_directions) {
            if (fixed && lane != arena.find<Body>(attacker.entity)->facing) {
                continue;
            }
            shot.lane = lane;
            trace_lane(arena, shot, steps);
            if (const Worth worth = worth_of(finder, steps); worth.foe && worth.beats(best)) {
                best = worth;
                finder.choose(worth.foe, offset_of(lane), "chosen: this lane does the most");
            }
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "the lane whose whole path does the most";
    }
};

} // namespace

void add_lane_targeters(HookTable& table) {
    add_targeters<Lanes, Wary, Banked>(table);
}

} // namespace carom
