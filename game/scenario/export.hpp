// A session as a scenario file: a room, the inputs played in it, and what came of them as expectations.
//
// A game that began from a scenario keeps that file's map, legend and content, with every input since its
// start. Any other game, and one that would not end the same way from there, is a snapshot of the arena a few
// actions ago.
#pragma once

#include "game/history/session.hpp"

namespace carom {

struct ExportedScenario {
    std::string text;
    bool has_snapshot = false;
    // A scenario runs the standard order of steps, so a game that was reordered may end differently.
    bool faithful = false;
    // From running `text`; empty if it passes.
    std::string failures;
};

// A snapshot goes back no further than the present arena's. The session is recording. Throws data::BadInput
// for an arena that a scenario cannot hold.
ExportedScenario export_scenario(const Session& session, int actions, const std::string& name);

} // namespace carom
