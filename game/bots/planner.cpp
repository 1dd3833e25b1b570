#include "game/bots/planner.hpp"

#include "game/bots/candidates.hpp"
#include "game/bots/run_choices.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int further_turns = 3;
// The share of a later wound to the hero that counts, since there is still time to step aside.
constexpr double later_wounds = 0.25;
// The weight of the later world against that of the next turn's.
constexpr double foresight = 0.65;

struct Option {
    Intent intent;
    double points = 0;
};

// The weighing of one turn's options.
class Deliberation {
public:
    Deliberation(const Simulation& seen, Forecaster& forecaster, Handicap handicap)
        : seen_(seen), forecaster_(forecaster), handicap_(handicap), survey_(seen.world()),
          appraiser_(survey_, handicap) {}

    Intent best() {
        const double waiting = *next_turn(Intent::wait());
        const bool endangered = Appraiser::hero_health(future()) < Appraiser::hero_health(seen_.world()) - 1;
        best_ = {Intent::wait(), follow(waiting)};
        // A summons shows its worth only later, so more of those are followed.
        if (handicap_.spirits) {
            weigh(candidate_summons(survey_), 4, waiting - 10);
        }
        weigh(candidate_strikes(survey_, handicap_, endangered), 3, waiting - 4);
        weigh(candidate_moves(survey_, appraiser_, endangered), endangered ? 2 : 1, waiting);
        weigh(candidate_chores(survey_, appraiser_, handicap_), 1, waiting);
        return best_.intent;
    }

private:
    [[nodiscard]] const ecs::World& future() const { return forecaster_.future().world(); }

    std::optional<double> next_turn(const Intent& intent) {
        if (forecaster_.look_ahead(seen_, intent)) {
            return std::nullopt;
        }
        constexpr double defeat = -100'000;
        const Body* hero = future().find<Body>(future().resource<Party>().hero);
        const double footing = forecaster_.future().party_fallen() ? defeat : appraiser_.footing(hero->tile);
        return appraiser_.standing(future()) + Appraiser::hero_health(future()) + footing;
    }

    // Plays on from the turn just forecast, which was worth `points`.
    double follow(double points) {
        const double standing = appraiser_.standing(future());
        const double health = Appraiser::hero_health(future());
        for (int turn = 0; turn < further_turns; ++turn) {
            if (forecaster_.future().party_fallen() || forecaster_.future().play(Intent::wait())) {
                break;
            }
        }
        return points + (foresight * (appraiser_.standing(future()) - standing)) +
               (later_wounds * (Appraiser::hero_health(future()) - health));
    }

    // Follows up to `count` of the intents whose next turn is worth more than `floor`.
    void weigh(const std::vector<Intent>& intents, std::size_t count, double floor) {
        std::vector<Option> options;
        for (const Intent& intent : intents) {
            if (const std::optional<double> points = next_turn(intent); points && *points > floor) {
                options.push_back({intent, *points});
            }
        }
        std::ranges::stable_sort(options, std::greater{}, &Option::points);
        options.resize(std::min(options.size(), count));
        for (const Option& option : options) {
            if (option.intent != intents.back() || &option != options.data()) {
                forecaster_.look_ahead(seen_, option.intent);
            }
            if (const double points = follow(option.points); points > best_.points) {
                best_ = {option.intent, points};
            }
        }
    }

    const Simulation& seen_;
    Forecaster& forecaster_;
    Handicap handicap_;
    Survey survey_;
    Appraiser appraiser_;
    Option best_;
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
    return Deliberation(seen, forecaster_, handicap_).best();
}

} // namespace carom
