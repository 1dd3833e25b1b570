// A simulation at some point of a recording, which it can follow forwards. Playing live, watching a replay,
// rewinding and the debugger's second look at a turn are all playheads; a keyframe is a copy of one.
#pragma once

#include "engine/core/moment.hpp"
#include "game/history/recording.hpp"

namespace carom {

// The first place since a snapshot at which a replay was not what had been recorded.
struct Divergence {
    std::size_t chapter = 0;
    Tick tick;                      // the one that ran differently
    Ticks doubt;                    // how much earlier it may have been, where checkpoints were thinned
    std::vector<std::string> parts; // components and resources
    std::string refusal;            // in place of parts: why a recorded input was not accepted
    std::optional<Tick> resumed_at; // the snapshot that put it right

    [[nodiscard]] std::string text() const;
};

struct Playhead {
    Simulation simulation;
    Cursor cursor;
    std::optional<Divergence> divergence; // the first since the last snapshot

    // At the start of a chapter. This and the functions below throw what Recording::opening does.
    static Playhead opening(const Recording& recording, std::size_t chapter);
    // At the latest snapshot of a turn in a chapter that is no later than `tick`, if there is one.
    static std::optional<Playhead> at_turn(const Recording& recording, std::size_t chapter, Tick tick);

    // Takes the place of `other`, but goes on explaining and tracing as it did.
    void move_to(Playhead other);

    [[nodiscard]] Moment moment() const { return {simulation.now(), simulation.next_step()}; }
    [[nodiscard]] bool at_end(const Recording& recording) const;

    // Gives the inputs that are due, up to the hero's next intent or else all of them.
    void feed_until_intent(const Recording& recording);
    void feed(const Recording& recording);
    // Or as far as another playhead at this moment has gone.
    void feed_until(const Recording& recording, Cursor other);
    // Straight after a tick: compares the world with its checkpoint, if there is one.
    void check(const Recording& recording);
    // After `check`: if it has diverged and the chapter has a snapshot of this tick, goes on from that.
    bool resume(const Recording& recording);
    // One step, with `feed` before it.
    void step(const Recording& recording);
    // Runs on to `target` and drops the events on the way. It stops short of an intent given at that moment.
    void run_to(const Recording& recording, Moment target);
};

struct Verification {
    std::vector<Divergence> divergences; // the first after each snapshot
    std::uint64_t hash = 0;              // of the world where playing stopped
};

// Plays every chapter from its own snapshot, and resumes after each divergence.
Verification verify(const Recording& recording);

} // namespace carom
