#include "game/bots/lane_chart.hpp"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

// For each point of damage to the party or a spirit.
constexpr double own_wounds = 1.6;

} // namespace

LaneChart::LaneChart(const RoomReading& reading, const FoeMoves& foe_moves, const ecs::World& sketch)
    : reading_(reading), foe_moves_(foe_moves), arena_(sketch), dry_run_(arena_, steps_followed),
      guns_(own_guns(reading, sketch)) {
    guns_.insert(guns_.end(), foe_moves.hostile.begin(), foe_moves.hostile.end());
    for (std::size_t gun = 0; gun < guns_.size(); ++gun) {
        for (std::size_t nth = 0; nth < lanes_of(arena_, guns_[gun]).size() && lanes_.size() < most_lanes;
             ++nth) {
            lanes_.push_back({gun, nth});
        }
    }
    crossings_.resize(arena_.map().cells.size());
    worths_.resize(lanes_.size());
    retrace(Lanes().set());
}

void LaneChart::keep_change(Tile tile) {
    retrace(crossing(tile).all());
}

void LaneChart::retrace(const Lanes& lanes) {
    const Map& map = arena_.map();
    for (Crossing& crossing : crossings_) {
        crossing.straight &= ~lanes;
        crossing.aslant &= ~lanes;
    }
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        if (!lanes[index]) {
            continue;
        }
        worths_[index] = trace(lanes_[index]);
        if (const Gun& gun = guns_[lanes_[index].gun]; gun.owner && !gun.swivels) {
            crossings_[map.index(gun.from())].starting.set(index);
        }
        for (const LaneStep& step : dry_run_.steps()) {
            Crossing& crossing = crossings_[map.index(step.tile)];
            const Offset heading = offset_of(step.heading);
            (heading.x * heading.y == 0 ? crossing.straight : crossing.aslant).set(index);
        }
    }
}

Estimate LaneChart::estimate_change(Tile tile) {
    const Lanes touched = crossing(tile).all();
    changed_ = worths_;
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        if (touched[index]) {
            changed_[index] = trace(lanes_[index]);
        }
    }
    return sum(changed_);
}

double LaneChart::worth_of(const Gun& gun) {
    return promise_of(reading_, arena_, gun, dry_run_);
}

std::vector<Direction> LaneChart::spark_lanes() const {
    std::vector<std::pair<double, Direction>> hits;
    for (std::size_t index = 0; index < lanes_.size() && guns_[lanes_[index].gun].gunner == Gunner::hero;
         ++index) {
        if (worths_[index].hit > 0) {
            hits.emplace_back(worths_[index].hit, all_directions[index]);
        }
    }
    std::ranges::sort(hits, std::greater{});
    std::vector<Direction> lanes(hits.size());
    std::ranges::transform(hits, lanes.begin(), [](const auto& hit) { return hit.second; });
    return lanes;
}

LaneChart::Worth LaneChart::trace(const Lane& lane) {
    const Gun& gun = guns_[lane.gun];
    return trace(gun, lanes_of(arena_, gun)[lane.nth]);
}

LaneChart::Worth LaneChart::trace(const Gun& gun, Direction lane) {
    const std::span<const LaneStep> steps = fly_through(dry_run_, gun, lane);
    const SideId own_side = arena_.content().hero_side;
    // The spark flies before anyone steps, and other shots mostly after.
    const std::vector<Entity>& foes = gun.gunner == Gunner::hero ? foe_moves_.foes_now : foe_moves_.foes_next;
    Worth worth{.promise = gun.gunner == Gunner::foe ? 0 : promise_of_lane(reading_, arena_, gun, steps)};
    stopped_.clear();
    for (const LaneStep& step : steps) {
        stopped_.push_back(step.previous != LaneStep::none && stopped_[step.previous]);
        if (stopped_.back() || step.turned) {
            continue;
        }
        if (const Entity foe = foes[arena_.map().index(step.tile)];
            foe && arena_.can_strike(step.side, foe)) {
            worth.hit += reading_.worth_on(foe, damage_at(step), step.multiplier,
                                           gun.gunner == Gunner::foe && step.side == own_side);
            worth.turners = std::max(worth.turners, step.multiplier - 1);
        } else if (step.struck && arena_.side_of(step.struck) == own_side) {
            worth.hit -= own_wounds * damage_at(step);
        } else {
            continue;
        }
        stopped_.back() = !gun.pierces;
    }
    worth.hit *= gun.shots;
    return worth;
}

Estimate LaneChart::sum(const std::vector<Worth>& worths) const {
    Estimate estimate;
    for (std::size_t index = 0; index < lanes_.size();) {
        const std::size_t gun = lanes_[index].gun;
        std::size_t best = index;
        double squares = 0;
        for (; index < lanes_.size() && lanes_[index].gun == gun; ++index) {
            best = worths[index].hit > worths[best].hit ? index : best;
            squares += worths[index].promise * worths[index].promise;
            estimate.turners = std::max(estimate.turners, worths[index].turners);
        }
        // Only a foe fires when it does the hero no good.
        const double hit =
            guns_[gun].gunner == Gunner::foe ? worths[best].hit : std::max(worths[best].hit, 0.0);
        estimate.others += std::sqrt(squares);
        if (guns_[gun].gunner == Gunner::hero) {
            estimate.spark = hit;
            estimate.lane = all_directions[lanes_[best].nth];
        } else {
            estimate.others += hit;
        }
    }
    return estimate;
}

} // namespace carom
