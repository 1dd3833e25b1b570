// The past of fields, found by playing the recording again: the plots of those that are watched, and what
// each step of the latest tick changed.
#pragma once

#include "engine/inspect/timeline.hpp"
#include "engine/inspect/watch.hpp"
#include "game/debug/past/rerun.hpp"

namespace carom::debug {

using inspect::StepChanges;
using inspect::Watch;

class FieldHistory {
public:
    // Catches up with the session, and plots from `from` on.
    void follow(const Session& session, Tick from);

    // What each step of the tick in progress has changed, and each edit within it; between ticks, of the one
    // just finished.
    const std::vector<StepChanges>& changes(const Session& session);

    [[nodiscard]] std::vector<Watch>& watches() { return watches_; }
    // Adds a watch, or changes whether it breaks.
    void watch(Watch wanted);

private:
    void catch_up(Rerun& rerun, const Session& session);
    void sample(const ecs::World& world);

    Follower follower_;
    Tick from_;
    std::optional<std::vector<StepChanges>> changes_;
    std::vector<Watch> watches_;
};

} // namespace carom::debug
