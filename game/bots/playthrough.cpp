#include "game/bots/playthrough.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/rules/invariants.hpp"
#include "game/sim/forecast.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom {
namespace {

constexpr Ticks longest_last_wave = one_turn * 300;
constexpr int most_timeless_inputs = 1000;

// The forecast of a free input goes on through the wait that would follow it.
bool opens_with(const Forecast& forecast, std::span<const Event> events) {
    Forecast opening = forecast;
    opening.events.resize(std::min(opening.events.size(), events.size()));
    return !forecast.refusal && opening.matches(events);
}

std::optional<RunResult> result_of(const ecs::World& world, const PlayOptions& options) {
    const Run& run = world.resource<Run>();
    if (run.over()) {
        return run.phase == Phase::won ? RunResult::won : RunResult::lost;
    }
    if (options.last_turn && run_turn(world) >= *options.last_turn) {
        return RunResult::stopped;
    }
    if (world.resource<Clock>().now - world.resource<Waves>().next_at > longest_last_wave) {
        return RunResult::stalled;
    }
    return std::nullopt;
}

class Player {
public:
    Player(Session& session, const PlayOptions& options) : session_(session), options_(options) {
        const bool all_recorded =
            session.records() && session.at_end() && session.first_moment().tick == Tick{};
        if (const std::optional<Tally> earlier =
                all_recorded ? tally_of(session.recording()) : std::nullopt) {
            tally_ = *earlier;
        } else {
            record_.measured_from = run_turn(session.world());
        }
    }

    // Returns whether play can go on.
    bool play(const Input& input) {
        const std::vector<Forecast> forecasts =
            options_.verify ? forecasts_of(input) : std::vector<Forecast>{};
        if (const Choice* choice = std::get_if<Choice>(&input)) {
            note_offers(*choice);
        }
        if (const std::optional<Refusal> refusal = session_.submit(input)) {
            fault("the bot's input was refused: " + refusal->reason);
            return false;
        }
        happened_.clear();
        note_events();
        const bool timeless = session_.simulation().hero_ready();
        finish_turn();
        const auto holds = [&](const Forecast& forecast) {
            return timeless ? opens_with(forecast, happened_) : forecast.matches(happened_);
        };
        record_.forecast_mismatches += std::ranges::all_of(forecasts, holds) ? 0 : 1;
        timeless_inputs_ = timeless ? timeless_inputs_ + 1 : 0;
        if (timeless_inputs_ > most_timeless_inputs) {
            fault("the bot never lets time pass");
            return false;
        }
        return !options_.verify || invariants_hold();
    }

    void finish_turn() {
        while (!session_.simulation().hero_ready()) {
            tally_.before_tick(session_.simulation());
            session_.tick();
            note_events();
        }
    }

    Playthrough finish(RunResult result) {
        record_.result = result;
        record_.measures = tally_.measures();
        return std::move(record_);
    }

private:
    // A turn with an adjustment is forecast twice: as a player saw it while pointing, and once it was
    // planned.
    std::vector<Forecast> forecasts_of(const Input& input) {
        const Simulation& present = session_.simulation();
        std::vector<Forecast> forecasts;
        const Adjustment* adjustment = std::get_if<Adjustment>(&input);
        if (const Intent* intent = std::get_if<Intent>(&input)) {
            forecasts.push_back(forecaster_.forecast(present, *intent));
            if (pointing_) {
                forecasts.push_back(forecaster_.forecast(pointing_->first, *intent, pointing_->second));
            }
        }
        pointing_.reset();
        if (adjustment != nullptr && present.setting_up()) {
            forecasts.push_back(forecaster_.forecast(present, Intent::wait(), *adjustment));
        } else if (adjustment != nullptr && adjustment->kind != AdjustKind::undo) {
            pointing_.emplace(present, *adjustment);
        }
        return forecasts;
    }

    void fault(const std::string& what) {
        record_.faults.push_back(fmt::format("turn {}: {}", run_turn(session_.world()), what));
    }

    bool invariants_hold() {
        std::optional<std::string> broken = broken_invariant(session_.world());
        if (!broken) {
            broken = unsound_with_run(session_.world());
        }
        if (broken) {
            fault(*broken);
        }
        return !broken;
    }

    // An offer is counted as it is closed, so that each counts once.
    void note_offers(const Choice& choice) {
        const Run& run = session_.world().resource<Run>();
        const std::vector<TieredRune>& crate = session_.world().resource<Levels>().offer;
        for (const TieredRune& offer : crate) {
            record_.runes_offered.push_back(offer.rune);
        }
        if (choice.kind == ChoiceKind::take_rune && choice.index >= 0 && choice.index < std::ssize(crate)) {
            record_.runes_taken.push_back(crate[static_cast<std::size_t>(choice.index)].rune);
        }
        const bool leaves = choice.kind == ChoiceKind::proceed ||
                            (choice.kind == ChoiceKind::buy && run.phase == Phase::spoils);
        for (const Ware& ware : run.wares) {
            if (leaves && ware.kind == WareKind::relic) {
                record_.relics_offered.push_back(ware.relic);
            }
        }
    }

    void note_events() {
        tally_.note(session_.content(), session_.events());
        if (options_.verify) {
            happened_.insert(happened_.end(), session_.events().begin(), session_.events().end());
        }
        const Party& party = session_.world().resource<Party>();
        for (const Event& event : session_.events()) {
            const auto* killed = event.as<event::Killed>();
            if (killed != nullptr && !record_.fall &&
                (killed->who.entity == party.hero || killed->who.entity == party.lantern)) {
                record_.fall = *killed;
            }
            if (const auto* overflow = event.as<event::Overflowed>();
                overflow != nullptr && options_.verify) {
                std::string chain;
                for (const OriginId cause : overflow->chain) {
                    chain += cause ? " " + session_.content()[cause].id : "";
                }
                fault(fmt::format("passed the limit on {}:{}", reflect::name_of(overflow->limit), chain));
            }
        }
    }

    Session& session_;
    PlayOptions options_;
    Forecaster forecaster_;
    Playthrough record_;
    Tally tally_;
    std::vector<Event> happened_; // since the last input
    std::optional<std::pair<Simulation, Adjustment>>
        pointing_; // the last input, if an adjustment, and the moment before it
    int timeless_inputs_ = 0;
};

} // namespace

Playthrough play_through(Session& session, Bot& bot, const PlayOptions& options) {
    Player player(session, options);
    // A siege may have been saved in the middle of a turn.
    player.finish_turn();
    std::optional<RunResult> result = result_of(session.world(), options);
    while (!result) {
        result = player.play(bot.decide(session.simulation())) ? result_of(session.world(), options)
                                                               : RunResult::stopped;
    }
    return player.finish(*result);
}

} // namespace carom
