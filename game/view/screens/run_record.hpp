// What is kept of a run or a siege that has ended: its place in the history, its replay and its summary.
#pragma once

#include "game/history/session.hpp"
#include "game/view/storage/profile.hpp"

namespace carom::view {

class Autosaver;
struct Shell;

struct RunRecord {
    PastRun run;
    std::string standing; // among the player's scores, in words
    std::string farewell; // where the files are; empty if they could not be written
};

// Writes them, and removes the save. `history` holds the latest events.
[[nodiscard]] RunRecord record_run(Shell& shell, Autosaver& saver, const Session& session,
                                   std::span<const Event> history);

} // namespace carom::view
