// A bot playing a run or a siege to its end, and what came of it.
#pragma once

#include "game/bots/bot.hpp"
#include "game/bots/tally.hpp"
#include "game/history/session.hpp"
#include "game/model/run.hpp"

#include <optional>
#include <string>
#include <vector>

namespace carom {

// `stalled`: an arena went on long after its last wave. `stopped`: the turn limit came first.
enum class RunResult : std::uint8_t { won, lost, stalled, stopped };
CAROM_REFLECT_ENUM(RunResult, won, lost, stalled, stopped)

struct PlayOptions {
    std::optional<int> last_turn; // of the run, as `run_turn` counts
    bool verify = false;          // the invariants and the forecast, each turn
};

struct Playthrough {
    RunResult result = RunResult::stopped;
    Measures measures;
    // A resumed game is measured from its start, by playing its recording again. If that cannot be done, this
    // is the turn from which it is measured.
    int measured_from = 0;
    int forecast_mismatches = 0;
    std::vector<std::string> faults;   // broken invariants, limits passed and refused inputs
    std::optional<event::Killed> fall; // of the hero or the lantern
    // Each time that one was on offer.
    std::vector<RuneId> runes_offered;
    std::vector<RelicId> relics_offered;
    std::vector<RuneId> runes_taken;
};

// Plays on from wherever `session` stands. A broken invariant or a refused input stops it.
Playthrough play_through(Session& session, Bot& bot, const PlayOptions& options = {});

} // namespace carom
