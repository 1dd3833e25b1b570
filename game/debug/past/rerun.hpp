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

// Its moment, and how many inputs it has given there.
Instant instant_of(const Recording& recording, const Playhead& playhead);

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
    [[nodiscard]] Instant instant(const Recording& recording) const {
        return instant_of(recording, playhead_);
    }
    // `onlooker` is called at each stop within a step, and must outlast the rerun's use.
    void trace(bool on, const Trace::Onlooker* onlooker = nullptr) {
        playhead_.simulation.set_tracing(on);
        onlooker_ = onlooker;
    }

    // Nothing once it is at `goal`. Afterwards the simulation's events and traces are those of this piece
    // alone.
    std::optional<Piece> advance(const Recording& recording, Position goal);

private:
    Playhead playhead_;
    const Trace::Onlooker* onlooker_ = nullptr;
};

} // namespace carom::debug
