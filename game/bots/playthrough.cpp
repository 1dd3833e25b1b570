#include "game/bots/playthrough.hpp"

#include "game/levels/progress.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/rules/invariants.hpp"
#include "game/sim/forecast.hpp"
#include "game/words/input_words.hpp"

#include <fmt/core.h>

namespace carom {
namespace {

constexpr Ticks longest_last_wave = one_turn * 300;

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
    // A resumed run counts the actions that came before it too.
    Player(Session& session, const PlayOptions& options) : session_(session), options_(options) {
        const std::string waiting = to_words(Intent::wait(), session.content(), {});
        for (const Chapter& chapter : session.recording().chapters()) {
            for (const RecordedInput& recorded : chapter.inputs) {
                record_.actions += recorded.takes_turn ? 1 : 0;
                record_.waits += recorded.input == waiting ? 1 : 0;
            }
        }
    }

    // Returns whether play can go on.
    bool play(const Input& input) {
        const Intent* intent = std::get_if<Intent>(&input);
        std::optional<Forecast> forecast;
        if (intent != nullptr && options_.verify) {
            forecast = forecaster_.forecast(session_.simulation(), *intent);
        }
        if (const Choice* choice = std::get_if<Choice>(&input)) {
            note_offers(*choice);
        }
        if (const std::optional<Refusal> refusal = session_.play(input)) {
            fault("the bot's input was refused: " + refusal->reason);
            return false;
        }
        if (intent != nullptr) {
            ++record_.actions;
            record_.waits += intent->action == Action::wait ? 1 : 0;
            record_.forecast_mismatches += forecast && !forecast->matches(session_.events()) ? 1 : 0;
        }
        note_events();
        return !options_.verify || invariants_hold();
    }

    Playthrough finish(RunResult result) {
        record_.result = result;
        return std::move(record_);
    }

private:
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
        const std::vector<RuneOffer>& crate = session_.world().resource<Levels>().offer;
        for (const RuneOffer& offer : crate) {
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
};

} // namespace

Playthrough play_through(Session& session, Bot& bot, const PlayOptions& options) {
    // A siege may have been saved in the middle of a turn.
    while (!session.simulation().hero_ready()) {
        session.tick();
    }
    Player player(session, options);
    std::optional<RunResult> result = result_of(session.world(), options);
    while (!result) {
        result = player.play(bot.decide(session.simulation())) ? result_of(session.world(), options)
                                                               : RunResult::stopped;
    }
    return player.finish(*result);
}

} // namespace carom
