#include "game/view/controller/proposals.hpp"

#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/dry_run.hpp"
#include "game/rules/lane_score.hpp"
#include "game/sim/forecast.hpp"
#include "game/view/controller/targets.hpp"

#include <algorithm>

namespace carom::view {
namespace {

struct TriedProposal {
    Proposal proposal;
    bool bends = false; // the thing adjusted turns a shot
    LaneScore score;
};

auto merit(const TriedProposal& trial) {
    return std::pair(trial.bends, trial.score.merit());
}

void sort_best_first(std::vector<TriedProposal>& trials) {
    std::ranges::stable_sort(trials, std::greater{}, merit);
}

std::vector<Proposal> proposals_of(const std::vector<TriedProposal>& trials) {
    std::vector<Proposal> proposals;
    std::ranges::transform(trials, std::back_inserter(proposals), &TriedProposal::proposal);
    return proposals;
}

// Tries proposals out in the room as it will be once the planned adjustments are made.
class Adviser {
public:
    explicit Adviser(const Simulation& present)
        : present_(&present), room_(present.as_adjusted()), arena_(room_.world()),
          hero_(hero_tile(room_.world()).value_or(Tile{})) {
        const WeaponId spark = room_.world().resource<HeroGear>().spark;
        if (!spark || !arena_.living(arena_.party().hero)) {
            return;
        }
        DryRun dry_run(arena_);
        for (const Direction lane : all_directions) {
            dry_run.spark(spark, lane);
            sparks_.at(static_cast<std::size_t>(lane)).assign(dry_run.steps().begin(), dry_run.steps().end());
        }
    }

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] Tile hero() const { return hero_; }
    [[nodiscard]] bool has_pane(Tile tile) const {
        return arena_.body_at(tile) && arena_.is_pane(arena_.body_at(tile));
    }

    // Only what the forecast would show counts, so nothing after a roll of the dice.
    TriedProposal judge(const Proposal& proposal) {
        TriedProposal trial{proposal};
        if (forecaster_.look_ahead(*present_, proposal.intent, proposal.adjustment)) {
            return trial;
        }
        trial.score = score_of(room_.content(), room_.content().hero_side, forecaster_.future().events());
        Entity adjusted;
        for (const Event& event : forecaster_.future().events()) {
            if (event.as<event::Rolled>() != nullptr) {
                break;
            }
            if (const auto* made = event.as<event::Adjusted>();
                made != nullptr && made->planned && proposal.adjustment) {
                adjusted = made->what;
            } else if (const auto* turn = event.as<event::Reflected>()) {
                trial.bends = trial.bends || (adjusted && turn->by == adjusted);
            }
        }
        return trial;
    }

    // Each with the action that makes most of it: a wait, or a spark that comes through its tile.
    std::vector<TriedProposal> adjustments(Tile tile, std::optional<Tile> lifted) {
        const std::vector<Direction> lanes = lanes_through(tile);
        std::vector<TriedProposal> trials;
        for (const Adjustment& adjustment : candidates(tile, lifted)) {
            if (present_->check(adjustment)) {
                continue;
            }
            std::vector<TriedProposal> actions{judge({Intent::wait(), adjustment})};
            for (const Direction lane : lanes) {
                actions.push_back(judge({Intent::spark(lane), adjustment}));
            }
            sort_best_first(actions);
            trials.push_back(actions.front());
        }
        // The best comes first, and the wheel then goes round the compass.
        std::ranges::sort(trials, {},
                          [](const TriedProposal& trial) { return trial.proposal.adjustment->facing; });
        std::ranges::rotate(trials, std::ranges::max_element(trials, {}, merit));
        return trials;
    }

    // Never empty. Some may be refused.
    std::vector<Adjustment> candidates(Tile tile, std::optional<Tile> lifted) {
        std::vector<Adjustment> found;
        if (const Entity body = arena_.body_at(tile); body && !lifted) {
            const Direction facing = room_.world().get<Body>(body).facing;
            for (const Direction way : all_directions) {
                const bool same_glass = way == facing || offset_of(way) + offset_of(facing) == Offset{};
                if (!has_pane(tile) || (std::ranges::count(pane_settings, way) > 0 && !same_glass)) {
                    found.push_back(Adjustment::turn(tile, way));
                }
            }
        } else if (const Terrain terrain = arena_.map().at(tile); is_mirror(terrain) && !lifted) {
            found.push_back(Adjustment::turn(tile, facing_of(flipped(terrain))));
        } else {
            const std::optional<Tile> from =
                lifted || panes_in_hand(room_.world()) > 0 ? lifted : spare_pane();
            for (const Direction setting : pane_settings) {
                found.push_back(from ? Adjustment::move(*from, tile, setting)
                                     : Adjustment::place(tile, setting));
            }
        }
        return found;
    }

    // The best spark that meets whatever is on the tile.
    std::optional<TriedProposal> spark_through(Tile tile) {
        if (!arena_.body_at(tile) && !is_mirror(arena_.map().at(tile))) {
            return std::nullopt;
        }
        std::vector<TriedProposal> trials;
        for (const Direction lane : lanes_through(tile)) {
            trials.push_back(judge({Intent::spark(lane)}));
        }
        sort_best_first(trials);
        return trials.empty() ? std::nullopt : std::optional(trials.front());
    }

    [[nodiscard]] Direction nearest_lane(Tile tile) const {
        return tile == hero_ ? Direction::e : nearest_direction(tile - hero_);
    }

private:
    // The direct one comes first, so that it wins a tie.
    [[nodiscard]] std::vector<Direction> lanes_through(Tile tile) const {
        std::vector<Direction> lanes;
        for (const Direction lane : all_directions) {
            if (std::ranges::count(sparks_.at(static_cast<std::size_t>(lane)), tile, &LaneStep::tile) > 0) {
                lanes.insert(lane == nearest_lane(tile) ? lanes.begin() : lanes.end(), lane);
            }
        }
        return lanes;
    }

    // The pane that turns fewest shots in this turn, then fewest sparks, and then is furthest from the hero.
    std::optional<Tile> spare_pane() {
        const Forecast waiting = forecaster_.forecast(*present_, Intent::wait());
        std::vector<std::pair<std::tuple<std::ptrdiff_t, std::ptrdiff_t, int>, Tile>> panes;
        room_.world().each<const Creature, const Body>([&](Entity entity, const Creature&, const Body& body) {
            if (!arena_.is_pane(entity) || arena_.body_at(body.tile) != entity) {
                return;
            }
            const std::ptrdiff_t shots = std::ranges::count_if(waiting.events, [entity](const Event& event) {
                return event.as<event::Reflected>() != nullptr && event.as<event::Reflected>()->by == entity;
            });
            const std::ptrdiff_t sparks =
                std::ranges::count_if(sparks_, [&](const std::vector<LaneStep>& steps) {
                    return std::ranges::any_of(
                        steps, [&](const LaneStep& step) { return step.turned && step.tile == body.tile; });
                });
            panes.push_back({{shots, sparks, -length_squared(body.tile - hero_)}, body.tile});
        });
        const auto spare = std::ranges::min_element(panes, {}, [](const auto& pane) { return pane.first; });
        return spare == panes.end() ? std::nullopt : std::optional(spare->second);
    }

    const Simulation* present_;
    Simulation room_;
    Arena arena_;
    Tile hero_;
    std::array<std::vector<LaneStep>, all_directions.size()> sparks_;
    Forecaster forecaster_;
};

// A stray click must not end the set-up, so there the pointer walks where it would otherwise spark.
std::optional<Proposal> plain_action(const Simulation& simulation, const Adviser& adviser, Tile tile) {
    if (!simulation.setting_up() && simulation.world().resource<HeroGear>().spark) {
        return Proposal{Intent::spark(adviser.nearest_lane(tile))};
    }
    const std::optional<Direction> step = step_toward(simulation, tile);
    if (!step || (simulation.setting_up() && simulation.takes_time(Intent::move(*step)))) {
        return std::nullopt;
    }
    return Proposal{Intent::move(*step)};
}

} // namespace

bool builds_machines(const ecs::World& world) {
    const auto& gear = world.resource<HeroGear>();
    return (gear.adjustments > 0 || gear.spark) && world.resource<Run>().phase == Phase::fight;
}

std::vector<Proposal> proposals_at(const Simulation& simulation, Tile tile) {
    Adviser adviser(simulation);
    if (tile == adviser.hero()) {
        return simulation.setting_up() ? std::vector<Proposal>{} : std::vector<Proposal>{{Intent::wait()}};
    }
    const std::vector<TriedProposal> adjustments = adviser.adjustments(tile, std::nullopt);
    std::vector<Proposal> proposals = proposals_of(adjustments);
    const auto add = [&](const Proposal& proposal, bool first) {
        if (std::ranges::count(proposals, proposal) == 0) {
            proposals.insert(first ? proposals.begin() : proposals.end(), proposal);
        }
    };
    if (const std::optional<TriedProposal> spark =
            simulation.setting_up() ? std::nullopt : adviser.spark_through(tile)) {
        add(spark->proposal, adjustments.empty() || !adjustments.front().score.beats(spark->score));
    } else if (const std::optional<Proposal> plain = plain_action(simulation, adviser, tile)) {
        add(*plain, false);
    }
    const Intent step = Intent::move(adviser.nearest_lane(tile));
    if (adjacent(adviser.hero(), tile) && adviser.arena().map().walkable(tile) &&
        (!simulation.setting_up() || !simulation.takes_time(step))) {
        // Nobody steps into the lane that a pane there would shield them from.
        const bool shields = !adjustments.empty() && adjustments.front().score.suffered <
                                                         adviser.judge({Intent::wait()}).score.suffered;
        std::erase(proposals, Proposal{step});
        add({step}, adviser.arena().is_free(tile) && !shields);
    }
    if (adviser.has_pane(tile) && adjustments_left(simulation.world()) > 0) {
        add({.lifts = true}, false);
    }
    return proposals;
}

std::vector<Proposal> adjustments_at(const Simulation& simulation, Tile tile, std::optional<Tile> lifted) {
    Adviser adviser(simulation);
    std::vector<Proposal> proposals = proposals_of(adviser.adjustments(tile, lifted));
    if (!lifted && adviser.has_pane(tile) && adjustments_left(simulation.world()) > 0) {
        proposals.push_back({.lifts = true});
    }
    if (proposals.empty()) {
        proposals.push_back({Intent::wait(), adviser.candidates(tile, lifted).front()});
    }
    return proposals;
}

Direction lane_toward(const Simulation& simulation, Tile tile) {
    Adviser adviser(simulation);
    const std::optional<TriedProposal> spark =
        adjacent(adviser.hero(), tile) ? std::nullopt : adviser.spark_through(tile);
    return spark ? spark->proposal.intent.direction : adviser.nearest_lane(tile);
}

Direction best_facing(const Simulation& simulation, CreatureId spirit, Tile tile) {
    Adviser adviser(simulation);
    std::vector<TriedProposal> trials{
        adviser.judge({Intent::summon(spirit, tile, facing_the_threat(simulation.world(), tile))})};
    for (const Direction facing : all_directions) {
        trials.push_back(adviser.judge({Intent::summon(spirit, tile, facing)}));
    }
    return std::ranges::max_element(trials, {}, merit)->proposal.intent.direction;
}

std::vector<Direction> lanes_by_worth(const Simulation& simulation) {
    Adviser adviser(simulation);
    std::vector<TriedProposal> trials;
    trials.reserve(all_directions.size());
    for (const Direction lane : all_directions) {
        trials.push_back(adviser.judge({Intent::spark(lane)}));
    }
    sort_best_first(trials);
    std::vector<Direction> lanes;
    std::ranges::transform(trials, std::back_inserter(lanes),
                           [](const TriedProposal& trial) { return trial.proposal.intent.direction; });
    return lanes;
}

} // namespace carom::view
