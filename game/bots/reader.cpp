#include "game/bots/reader.hpp"

#include "game/bots/appraiser.hpp"
#include "game/bots/candidates.hpp"
#include "game/bots/run_choices.hpp"
#include "game/bots/set_up.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/pieces.hpp"
#include "game/sim/crossings.hpp"

#include <algorithm>
#include <limits>

namespace carom {
namespace {

Intent action_for(const Crossing& shot) {
    return shot.spark ? Intent::spark(*shot.spark) : Intent::wait();
}

// How many tiles down this lane the first foe stands, if nothing but floor and the hero's side lies between.
std::optional<int> foe_down(const Arena& arena, Tile from, Direction lane) {
    const auto has_foe = [&](Tile tile) { return arena.can_strike_at(arena.content().hero_side, tile); };
    const Tile far = from + (offset_of(lane) * std::max(arena.map().width, arena.map().height));
    const Tile end = arena.walk_line(from, far, has_foe);
    return end != from && has_foe(end)
               ? std::optional(std::max(std::abs(end.x - from.x), std::abs(end.y - from.y)))
               : std::nullopt;
}

void add_once(std::vector<Idea>& ideas, const Simulation& room, const Idea& idea) {
    const auto same = [&](const Idea& other) {
        return other.adjustment == idea.adjustment && other.intent == idea.intent;
    };
    if (std::ranges::none_of(ideas, same) && !room.check(idea.adjustment)) {
        ideas.push_back(idea);
    }
}

// An adjustment on a tile that no shot crosses changes nothing in this turn, so those are left out.
std::vector<Idea> every_idea(const Simulation& room, const Forecast& waiting) {
    const Arena arena(room.world());
    const std::vector<Crossing> crossings = crossings_in(room.world(), waiting);
    std::vector<Tile> panes;
    arena.each_body_within({}, Fixed(2 * Map::largest_side), [&](Entity body, Tile tile) {
        if (arena.is_pane(body) && panes_in_hand(room.world()) == 0) {
            panes.push_back(tile);
        }
    });
    std::vector<Idea> ideas;
    for (const Crossing& shot : crossings) {
        for (const Direction out : all_directions) {
            const std::optional<Adjustment> adjustment = bend(room.world(), crossings, shot, out);
            if (!adjustment) {
                continue;
            }
            add_once(ideas, room, {*adjustment, action_for(shot)});
            for (const Tile pane : arena.is_free(shot.tile) ? panes : std::vector<Tile>{}) {
                add_once(ideas, room,
                         {Adjustment::move(pane, shot.tile, adjustment->facing), action_for(shot)});
            }
        }
    }
    return ideas;
}

// One look at the room, and the forecast of a single turn.
class Glance {
public:
    // `room` has no adjustment planned.
    Glance(const Simulation& room, Forecaster& forecaster)
        : room_(room), forecaster_(forecaster), reading_(room.world(), {}), appraiser_(reading_) {}

    // Nothing unless one does better than any spark does with the room as it is.
    std::optional<Adjustment> best_adjustment(Gaze gaze) {
        const Forecast waiting = forecaster_.forecast(room_, Intent::wait());
        std::vector<Idea> ideas =
            gaze == Gaze::every_tile ? every_idea(room_, waiting) : likeliest_ideas(room_, waiting);
        // Adjustments are free in the set-up, where only the panes in hand bring it to an end.
        std::erase_if(ideas, [&](const Idea& idea) {
            return room_.setting_up() && idea.adjustment.kind != AdjustKind::place;
        });
        std::optional<Adjustment> best;
        double most = best_of(sparks()).second;
        for (const Idea& idea : ideas) {
            if (const double points = worth_of(idea.intent, idea.adjustment); points > most) {
                most = points;
                best = idea.adjustment;
            }
        }
        return best;
    }

    Intent best_action() {
        const FoeMoves foe_moves = foresee_foes(reading_, room_, forecaster_);
        std::vector<Intent> intents = sparks();
        std::ranges::copy(candidate_moves(reading_, appraiser_, foe_moves.endangered),
                          std::back_inserter(intents));
        std::ranges::copy(candidate_strikes(reading_, foe_moves, foe_moves.endangered),
                          std::back_inserter(intents));
        if (const std::optional<Intent> summons = likeliest_summons(foe_moves)) {
            intents.push_back(*summons);
        }
        return best_of(intents).first;
    }

    std::optional<Intent> likeliest_summons(const FoeMoves& foe_moves) {
        return lasting_summons(Workbench(reading_, foe_moves).sites(), room_);
    }

    [[nodiscard]] const RoomReading& reading() const { return reading_; }

private:
    static std::vector<Intent> sparks() {
        std::vector<Intent> intents{Intent::wait()};
        std::ranges::transform(all_directions, std::back_inserter(intents), Intent::spark);
        return intents;
    }

    double worth_of(const Intent& intent, const std::optional<Adjustment>& adjustment = {}) {
        if (!room_.takes_time(intent) || forecaster_.look_ahead(room_, intent, adjustment) ||
            forecaster_.future().party_fallen()) {
            return std::numeric_limits<double>::lowest();
        }
        const ecs::World& future = forecaster_.future().world();
        return appraiser_.standing(future) + Appraiser::hero_health(future) +
               appraiser_.footing(future.get<Body>(future.resource<Party>().hero).tile);
    }

    // Of equals, the first.
    std::pair<Intent, double> best_of(const std::vector<Intent>& intents) {
        std::pair best(Intent::wait(), std::numeric_limits<double>::lowest());
        for (const Intent& intent : intents) {
            const double points = worth_of(intent);
            best = points > best.second ? std::pair(intent, points) : best;
        }
        return best;
    }

    const Simulation& room_;
    Forecaster& forecaster_;
    RoomReading reading_;
    Appraiser appraiser_;
};

} // namespace

std::vector<Idea> likeliest_ideas(const Simulation& room, const Forecast& waiting) {
    struct Sighting {
        std::tuple<bool, int, int> obscurity;
        Idea idea;
    };
    const Arena arena(room.world());
    const std::vector<Crossing> crossings = crossings_in(room.world(), waiting);
    std::vector<Sighting> sightings;
    for (const Crossing& shot : crossings) {
        for (const Direction out : all_directions) {
            const std::optional<int> distance = foe_down(arena, shot.tile, out);
            if (const auto adjustment = distance ? bend(room.world(), crossings, shot, out) : std::nullopt) {
                sightings.push_back(
                    {{!shot.hostile, -shot.multiplier, *distance}, {*adjustment, action_for(shot)}});
            }
        }
    }
    std::ranges::stable_sort(sightings, {}, &Sighting::obscurity);
    std::vector<Idea> ideas;
    for (const Sighting& sighting : sightings) {
        if (ideas.size() < Reader::most_adjustments_tried) {
            add_once(ideas, room, sighting.idea);
        }
    }
    return ideas;
}

Input Reader::decide(const Simulation& simulation) {
    const Simulation seen = as_seen(simulation);
    if (const std::optional<Choice> choice = considered_choice(seen, {})) {
        return *choice;
    }
    if (seen.party_fallen() || !seen.world().resource<Party>().hero) {
        return Intent::wait();
    }
    const Simulation room = seen.as_adjusted();
    Glance glance(room, forecaster_);
    if (const std::optional<Intent> summons =
            seen.setting_up() ? glance.likeliest_summons(foresee_foes(glance.reading(), room, forecaster_))
                              : std::nullopt) {
        return *summons;
    }
    if (const std::optional<Adjustment> adjustment =
            adjustments_left(seen.world()) > 0 ? glance.best_adjustment(gaze_) : std::nullopt) {
        return *adjustment;
    }
    return glance.best_action();
}

} // namespace carom
