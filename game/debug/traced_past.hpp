// The rules' working over the last few turns, found by playing the recording again with tracing on.
//
// The game itself is never traced, so the panels can explain a hit that landed before they were opened, and
// show the right past after any jump in time.
#pragma once

#include "game/history/session.hpp"
#include "inspect/timeline.hpp"
#include "inspect/watch.hpp"

#include <set>

namespace carom::debug {

using inspect::StepChanges;
using inspect::Watch;

struct Break {
    Moment after; // the step that did it
    std::string reason;
};

class TracedPast {
public:
    static constexpr Ticks reach = one_turn * 10;

    // Catches up with the session. If time has run past a breakpoint since the last call, it gives the first.
    std::optional<Break> follow(const Session& session);
    // The next `follow` starts afresh, and so breaks on nothing that has already happened.
    void forget() { follower_.reset(); }

    // Each in order of time, within the present arena.
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] const Trace& trace() const { return trace_; }
    // What each step of the tick in progress has changed; between ticks, of the one just finished.
    const std::vector<StepChanges>& changes(const Session& session);

    [[nodiscard]] std::vector<Watch>& watches() { return watches_; }
    // Adds a watch, or changes whether it breaks.
    void watch(Watch wanted);
    // The types of event to break on.
    [[nodiscard]] std::set<std::string_view>& breaking_events() { return breaking_events_; }

private:
    [[nodiscard]] bool can_catch_up(const Session& session) const;
    void restart(const Session& session);
    std::optional<Break> catch_up(const Session& session);
    std::optional<std::string> step(const Recording& recording);
    void collect();
    void sample();

    std::optional<Playhead> follower_;
    std::uint64_t jumps_ = 0;
    std::vector<Event> events_;
    Trace trace_;
    std::optional<std::vector<StepChanges>> changes_;
    std::vector<Watch> watches_;
    std::set<std::string_view> breaking_events_;
};

} // namespace carom::debug
