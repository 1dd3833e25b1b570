#include "game/bots/set_up.hpp"

#include "game/bots/appraiser.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/intents.hpp"

#include <algorithm>

namespace carom {
namespace {

// Anything less, in points and as a share of the whole, is not worth another look at the room.
constexpr double least_gain = 1;
constexpr double least_share = 0.05;
constexpr std::size_t adjustments_checked = 3;

// The first spark is only one of many, so it counts for little beside what the machine promises.
double lasting_worth(const Estimate& estimate) {
    return estimate.others + (0.3 * estimate.spark);
}

// The foes' plans as they would be with no panes, so that moving one does not move the goal.
FoeMoves outlook_without_panes(const RoomReading& reading, const Simulation& room, Forecaster& forecaster) {
    ecs::World bare = room.world();
    room.world().each<Creature, Body>([&](Entity pane, const Creature&, const Body& body) {
        if (reading.arena().is_pane(pane) && reading.arena().body_at(body.tile) == pane) {
            bare.resource<Occupancy>().clear_body(reading.arena().map().index(body.tile));
            bare.destroy(pane);
        }
    });
    return foresee_foes(reading, Simulation(room.shared_content(), std::move(bare), room.plan()), forecaster);
}

double lasting_worth(const Simulation& room, Handicap handicap, Forecaster& forecaster) {
    const RoomReading reading(room.world(), handicap);
    const FoeMoves foe_moves = outlook_without_panes(reading, room, forecaster);
    return lasting_worth(LaneChart(reading, foe_moves, room.world()).estimate());
}

std::optional<Intent> better_footing(const RoomReading& reading, const Simulation& seen) {
    const Appraiser appraiser(reading);
    const Arena& arena = reading.arena();
    std::optional<Intent> best;
    double footing = appraiser.footing(reading.hero()) + 0.1;
    for (const Direction way : all_directions) {
        const Tile tile = reading.hero() + offset_of(way);
        // It stays by the lantern, because the later waves will come from elsewhere.
        if (arena.is_free(tile) && !arena.trap_at(tile) && !arena.pool_at(tile) &&
            reading.to_home().from(tile) <= 2 && appraiser.footing(tile) > footing &&
            !seen.check(Intent::move(way))) {
            footing = appraiser.footing(tile);
            best = Intent::move(way);
        }
    }
    return best;
}

std::optional<Adjustment> improvement(Workbench& bench, double worth, const Simulation& seen,
                                      Handicap handicap, Forecaster& forecaster) {
    const double wanted = worth + std::max(least_gain, least_share * worth);
    std::vector<Alteration> alterations = bench.alterations(1);
    std::ranges::stable_sort(alterations, std::greater{},
                             [](const Alteration& one) { return lasting_worth(one.estimate); });
    alterations.resize(std::min(alterations.size(), adjustments_checked));
    for (const Alteration& alteration : alterations) {
        if (lasting_worth(alteration.estimate) <= wanted) {
            break;
        }
        // The estimate alone could go round in a circle, so the gain is measured again in the room itself.
        Simulation after = seen;
        if (!after.submit(alteration.adjustment) && !after.party_fallen() &&
            lasting_worth(after, handicap, forecaster) > wanted) {
            return alteration.adjustment;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Input> next_in_set_up(const Simulation& seen, Handicap handicap, Forecaster& forecaster) {
    const RoomReading reading(seen.world(), handicap);
    if (const std::optional<Intent> step = better_footing(reading, seen)) {
        return *step;
    }
    const FoeMoves foe_moves = outlook_without_panes(reading, seen, forecaster);
    Workbench bench(reading, foe_moves);
    if (handicap.turners && adjustments_left(seen.world()) > 0) {
        const double worth = lasting_worth(LaneChart(reading, foe_moves, seen.world()).estimate());
        if (const std::optional<Adjustment> adjustment =
                improvement(bench, worth, seen, handicap, forecaster)) {
            return *adjustment;
        }
    }
    return lasting_summons(bench.sites(), seen);
}

std::optional<Intent> lasting_summons(const std::vector<Site>& sites, const Simulation& seen) {
    for (const Site& site : sites) {
        Simulation after = seen;
        if (site.gain > 0 && !after.play(site.summons) &&
            orbs_in_use(after.world()) > orbs_in_use(seen.world())) {
            return site.summons;
        }
    }
    return std::nullopt;
}

} // namespace carom
