// Finds where conditions trip: in what has just been played, or by looking back through the arena.
//
// Both run a copy, so the game pays nothing for a breakpoint but is taken back to it once it has run past.
#pragma once

#include "game/debug/past/break_condition.hpp"
#include "game/debug/past/rerun.hpp"

namespace carom::debug {

struct Trip {
    Tick tick;
    Moment after;
    Entity entity; // null for a resource, or an event that involves none
    std::string condition;
    std::string by; // "in collision", or "by 'set 3v1 Health.hull 5'"
    bool by_input = false;
    // The condition's first field and what became of it. Nothing for a condition on events.
    std::optional<inspect::Place> field;
    std::string value;
};

struct Breakpoint {
    BreakCondition condition;
    bool on = true;
};

class Breakpoints {
public:
    std::vector<Breakpoint> list;

    // The first trip of any of `conditions` since the last call, if the session has simply run on.
    std::optional<Trip> follow(const Session& session, std::span<const BreakCondition> conditions,
                               const reflect::Names& names);
    // The next `follow` breaks on nothing that has already happened.
    void forget() { follower_.forget(); }

private:
    Follower follower_;
};

// Up to `most` of the latest trips in the present arena that are no later than `last`, oldest first.
std::vector<Trip> latest_trips(const Session& session, std::span<const BreakCondition> conditions,
                               const reflect::Names& names, Moment last, std::size_t most);

} // namespace carom::debug
