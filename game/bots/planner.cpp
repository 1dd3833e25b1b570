#include "game/bots/planner.hpp"

#include "game/bots/candidates.hpp"
#include "game/bots/run_choices.hpp"
#include "game/bots/set_up.hpp"
#include "game/bots/workbench.hpp"
#include "game/levels/choices.hpp"
#include "game/model/goals.hpp"
#include "game/rules/adjustments.hpp"

#include <algorithm>
#include <memory>

namespace carom {
namespace {

constexpr int further_turns = 2;
// The share of a later wound to the hero that counts, since there is still time to step aside.
constexpr double later_wounds = 0.25;
// The weight of the later world against that of the next turn's.
constexpr double foresight = 0.55;
// A wave is called if no more danger than a rat's will be left to meet it.
constexpr double harmless = 25;

struct Option {
    Intent intent;
    std::optional<Adjustment> adjustment;
    double points = 0;
    Simulation* outcome = nullptr; // of its turn
};

// Moves the best `count` by `key` to the end of `chosen`.
template <class Key>
void take_best(std::vector<Alteration>& from, std::size_t count, Key key, std::vector<Alteration>& chosen) {
    for (; count > 0 && !from.empty(); --count) {
        const auto best =
            std::ranges::max_element(from, {}, [&](const Alteration& one) { return key(one.estimate); });
        chosen.push_back(*best);
        from.erase(best);
    }
}

// An estimate knows nothing of what runes do at a hit, so the list is mixed: the best in all, the
// best if the hero does something other than spark, and the hardest hits.
std::vector<Alteration> shortlist(std::vector<Alteration> all) {
    std::vector<Alteration> chosen;
    take_best(all, 5, [](const Estimate& estimate) { return estimate.total(); }, chosen);
    take_best(all, 2, [](const Estimate& estimate) { return estimate.others; }, chosen);
    take_best(
        all, 2, [](const Estimate& estimate) { return std::pair(estimate.turners, estimate.total()); },
        chosen);
    return chosen;
}

// The weighing of one turn's options.
class Deliberation {
public:
    // `room` has no adjustment planned.
    Deliberation(const Simulation& room, Forecaster& forecaster, std::deque<Simulation>& outcomes,
                 Handicap handicap)
        : room_(room), forecaster_(forecaster), outcomes_(outcomes), reading_(room.world(), handicap),
          appraiser_(reading_), foe_moves_(foresee_foes(reading_, room, forecaster)),
          bench_(reading_, foe_moves_) {}

    // Nothing if the machine is best left as it is.
    std::optional<Adjustment> best_adjustment() {
        std::vector<Option> unaltered = forecast_each(sparks(2));
        if (foe_moves_.endangered) {
            append(unaltered, forecast_each(candidate_moves(reading_, appraiser_, true)));
        }
        keep_best(unaltered, 1);
        std::vector<Option> options;
        for (const Alteration& alteration : shortlist(bench_.alterations(2))) {
            const Estimate& estimate = alteration.estimate;
            add(options,
                {estimate.spark > 0 ? Intent::spark(estimate.lane) : Intent::wait(), alteration.adjustment});
            if (!unaltered.empty() && unaltered.front().intent.action == Action::move) {
                add(options, {unaltered.front().intent, alteration.adjustment});
            }
        }
        keep_best(options, 3);
        append(unaltered, options);
        return best_in_the_end(unaltered).adjustment;
    }

    Intent best_action() {
        std::vector<Option> options = forecast_each(sparks(3));
        keep_best(options, 2);
        if (reading_.handicap().stirs && !options.empty()) {
            // A summons or a zap shows much of its worth only later, so it may start out somewhat behind.
            const double par = options.front().points;
            consider(options, summons(), 2, par - 20);
            consider(options, candidate_strikes(reading_, foe_moves_, foe_moves_.endangered), 3, par - 15);
            // With nothing to spark at, any step may open a lane.
            const bool every_way = foe_moves_.endangered || options.front().intent == Intent::wait();
            consider(options, candidate_moves(reading_, appraiser_, every_way), 2, par - 3);
            consider(options, candidate_chores(reading_), 1, par);
        }
        return best_in_the_end(options).intent;
    }

    // Whether this action leaves the party sound, and next to nothing of the foes that are here now.
    bool is_safe_to_call_after(const Intent& intent) {
        // A goal takes turns of its own, and the waves do not stop until it is met.
        if (room_.world().resource<Goals>().main.goal || forecaster_.look_ahead(room_, intent) ||
            forecaster_.future().party_fallen()) {
            return false;
        }
        const Arena after(future());
        double danger = 0;
        room_.world().each<Creature>([&](Entity foe, const Creature& creature) {
            danger += is_hostile(after.content(), creature) && after.living(foe)
                          ? danger_of(after.kind_of(foe))
                          : 0;
        });
        const auto sound = [&](Entity member) {
            return !member || after.hull_fraction(member) > Fixed::ratio(3, 4);
        };
        // An empty room brings the wave anyway, so then the coin is free.
        return danger == 0 ||
               (danger <= harmless && sound(after.party().hero) && sound(after.party().lantern));
    }

private:
    [[nodiscard]] const ecs::World& future() const { return forecaster_.future().world(); }

    static void append(std::vector<Option>& options, const std::vector<Option>& more) {
        options.insert(options.end(), more.begin(), more.end());
    }

    static void keep_best(std::vector<Option>& options, std::size_t count) {
        std::ranges::stable_sort(options, std::greater{}, &Option::points);
        options.resize(std::min(options.size(), count));
    }

    // Waiting, and the best `count` lanes.
    [[nodiscard]] std::vector<Intent> sparks(std::size_t count) const {
        std::vector<Intent> intents{Intent::wait()};
        for (const Direction lane : bench_.chart().spark_lanes()) {
            if (intents.size() <= count) {
                intents.push_back(Intent::spark(lane));
            }
        }
        return intents;
    }

    std::vector<Intent> summons() {
        std::vector<Intent> intents;
        for (const Site& site : bench_.sites()) {
            if (site.gain > 0) {
                intents.push_back(site.summons);
            }
        }
        return intents;
    }

    // Adds the option with what its next turn is worth, unless it is refused.
    void add(std::vector<Option>& options, Option option) {
        // In the set-up a free action would start another round of building.
        if (!room_.takes_time(option.intent) ||
            forecaster_.look_ahead(room_, option.intent, option.adjustment)) {
            return;
        }
        constexpr double defeat = -100'000;
        const Body* hero = future().find<Body>(future().resource<Party>().hero);
        const double place = forecaster_.future().party_fallen()
                                 ? defeat
                                 : appraiser_.footing(hero->tile) + appraiser_.prospects(future());
        option.points = appraiser_.standing(future()) + Appraiser::hero_health(future()) + place;
        option.outcome = outcomes_used_ < outcomes_.size()
                             ? &(outcomes_[outcomes_used_] = forecaster_.future())
                             : &outcomes_.emplace_back(forecaster_.future());
        ++outcomes_used_;
        options.push_back(option);
    }

    std::vector<Option> forecast_each(const std::vector<Intent>& intents) {
        std::vector<Option> options;
        for (const Intent& intent : intents) {
            add(options, {intent});
        }
        return options;
    }

    // Adds up to `count` of the intents whose next turn is worth more than `floor`.
    void consider(std::vector<Option>& options, const std::vector<Intent>& intents, std::size_t count,
                  double floor) {
        std::vector<Option> more = forecast_each(intents);
        std::erase_if(more, [&](const Option& option) { return option.points <= floor; });
        keep_best(more, count);
        append(options, more);
    }

    // Plays on from an option's outcome, and returns what those turns add to its points.
    double sequel(Simulation& later) const {
        const double standing = appraiser_.standing(later.world());
        const double health = Appraiser::hero_health(later.world());
        for (int turn = 0; turn < further_turns; ++turn) {
            if (later.party_fallen() || later.play(Intent::wait())) {
                break;
            }
        }
        return (foresight * (appraiser_.standing(later.world()) - standing)) +
               (later_wounds * (Appraiser::hero_health(later.world()) - health));
    }

    // Of equals, the first.
    Option best_in_the_end(std::vector<Option>& options) {
        for (Option& option : options) {
            option.points += options.size() > 1 ? sequel(*option.outcome) : 0;
        }
        return options.empty() ? Option{} : *std::ranges::max_element(options, {}, &Option::points);
    }

    const Simulation& room_;
    Forecaster& forecaster_;
    std::deque<Simulation>& outcomes_;
    std::size_t outcomes_used_ = 0;
    RoomReading reading_;
    Appraiser appraiser_;
    FoeMoves foe_moves_;
    Workbench bench_;
};

} // namespace

Input Planner::decide(const Simulation& simulation) {
    const Simulation seen = as_seen(simulation);
    if (const std::optional<Choice> choice = considered_choice(seen, handicap_)) {
        return *choice;
    }
    if (seen.party_fallen() || !seen.world().resource<Party>().hero) {
        return Intent::wait();
    }
    if (const std::optional<Input> input =
            seen.setting_up() ? next_in_set_up(seen, handicap_, forecaster_) : std::nullopt) {
        return *input;
    }
    const Simulation room = seen.as_adjusted();
    Deliberation deliberation(room, forecaster_, outcomes_, handicap_);
    if (handicap_.adjusts_in_a_fight() && !seen.setting_up() && adjustments_left(seen.world()) > 0) {
        if (const std::optional<Adjustment> adjustment = deliberation.best_adjustment()) {
            return *adjustment;
        }
    }
    const Intent action = deliberation.best_action();
    const Choice call{ChoiceKind::call_wave};
    if (handicap_.stirs && !check_choice(seen.world(), call) && deliberation.is_safe_to_call_after(action)) {
        return call;
    }
    return action;
}

} // namespace carom
