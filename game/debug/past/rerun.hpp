// A second playing of a session's recording, on a copy, one input or one step at a time.
#pragma once

#include "game/history/session.hpp"

namespace carom::debug {

// A moment, and how many of its inputs have been given.
struct Position {
    Moment moment;
    Cursor cursor;

    static Position of(const Playhead& playhead) { return {playhead.moment(), playhead.cursor}; }
    friend auto operator<=>(const Position&, const Position&) = default;
};

// The earliest chapter of the present arena that has the present content and order of steps. Handles, ids and
// places in the order mean one thing from there on.
std::size_t first_chapter_of_arena(const Session& session);

class Rerun {
public:
    struct Piece {
        const RecordedInput* input = nullptr; // null for a step
        std::string_view step;
    };

    explicit Rerun(Playhead playhead) : playhead_(std::move(playhead)) {}
    // At the start of `tick`, or of `first_chapter` if that is later.
    Rerun(const Session& session, Tick tick, std::size_t first_chapter);

    [[nodiscard]] const Simulation& simulation() const { return playhead_.simulation; }
    [[nodiscard]] Position position() const { return Position::of(playhead_); }
    [[nodiscard]] bool diverged() const { return playhead_.divergence.has_value(); }
    void trace() { playhead_.simulation.set_tracing(true); }

    // Nothing once it is at `goal`. Afterwards the simulation's events and traces are those of this piece
    // alone.
    std::optional<Piece> advance(const Recording& recording, Position goal);

private:
    Playhead playhead_;
};

// Keeps a rerun at a session's present, for whoever must see every piece as the game goes on.
class Follower {
public:
    // Null if the session has not simply run on since the last `start`.
    [[nodiscard]] Rerun* behind(const Session& session);
    Rerun& start(const Session& session, Rerun rerun);
    void forget() { rerun_.reset(); }
    // After catching up. A new game can stand just where the old one did, and then this is false.
    [[nodiscard]] bool matches(const Session& session) const;

private:
    std::optional<Rerun> rerun_;
    std::shared_ptr<const Content> content_;
    std::uint64_t jumps_ = 0;
};

} // namespace carom::debug
