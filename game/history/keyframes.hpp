// Copies of the past to rewind from, within a memory budget. When it is full they are spread more thinly,
// so going back gets slower but never impossible.
#pragma once

#include "game/history/playhead.hpp"

namespace carom {

class Keyframes {
public:
    explicit Keyframes(std::size_t budget) : budget_(budget) {}

    // Straight after a tick, before any input. It keeps a copy if one is due.
    void offer(const Playhead& playhead);
    // The latest in this chapter that is no later than `tick`, or null.
    [[nodiscard]] const Playhead* before(std::size_t chapter, Tick tick) const;
    void drop_after(Tick tick);

    [[nodiscard]] std::size_t count() const { return frames_.size(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t budget() const { return budget_; }
    [[nodiscard]] Ticks spacing() const { return spacing_; }

private:
    struct Frame {
        std::shared_ptr<const Playhead> playhead;
        Tick tick;
        std::size_t bytes = 0;
    };

    template <class Unwanted>
    void drop_if(Unwanted unwanted);

    std::size_t budget_;
    std::size_t bytes_ = 0;
    Ticks spacing_ = one_turn * 4;
    std::vector<Frame> frames_; // in order of time
};

} // namespace carom
