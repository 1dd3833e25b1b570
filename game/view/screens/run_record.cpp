#include "game/view/screens/run_record.hpp"

#include "engine/data/files.hpp"
#include "game/view/narration/post_mortem.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/autosaver.hpp"
#include "game/view/storage/today.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

// Two instances may end the same seed in the same second.
std::string unused_stem(const UserFiles& files, const PastRun& run) {
    std::string first = fmt::format("runs/{}-seed-{}", run.date, run.seed);
    std::ranges::replace(first, ' ', '-');
    std::erase(first, ':');
    std::string stem = first;
    for (int number = 2; files.exists(stem + ".replay"); ++number) {
        stem = fmt::format("{}-{}", first, number);
    }
    return stem;
}

std::string rank(Profile& profile, const PastRun& run) {
    return profile.record(run) ? "A new best!"
                               : fmt::format("Best {}", run.siege ? profile.best_siege : profile.best_run);
}

} // namespace

RunRecord record_run(Shell& shell, Autosaver& saver, const Session& session, std::span<const Event> history) {
    const UserFiles& files = shell.files;
    RunRecord record{.run = record_of(session.world(), history),
                     .standing = "Edited or rewound: not recorded"};
    PastRun& run = record.run;
    run.date = timestamp();
    const auto write_and_rank = [&] {
        const std::string stem = unused_stem(files, run);
        if (files.write(stem + ".replay", [&](const std::string& path) { write_replay(path, session); })) {
            run.replay = stem + ".replay";
        }
        if (files.write(stem + ".txt", [&](const std::string& path) {
                data::write_durably(path, summary_of(session, run, history));
            })) {
            record.farewell = fmt::format("The summary and the replay are in {}.*", stem);
        }
        if (!session.marked()) {
            record.standing = rank(shell.profile, run);
        }
    };
    const bool recorded = files.save(shell.profile, write_and_rank);
    saver.erase();
    if (!recorded) {
        // On a full disk, removing the save has made room.
        files.save(shell.profile);
    }
    return record;
}

} // namespace carom::view
