// The end of a session as a scenario file: the arena a few actions ago, the inputs since, and what came of
// them as expectations.
//
// It is a plain map and legend if that plays out the same. Otherwise, as when shots were in the air, the file
// also carries a snapshot.
#pragma once

#include "game/history/session.hpp"

namespace carom {

struct ExportedScenario {
    std::string text;
    bool has_snapshot = false;
    // A scenario runs the standard order of steps, so a game that was reordered may end differently.
    bool faithful = false;
};

// It goes back no further than the present arena's snapshot. The session is recording. Throws data::BadInput
// for an arena that a scenario cannot hold.
ExportedScenario export_scenario(const Session& session, int actions, const std::string& name);

} // namespace carom
