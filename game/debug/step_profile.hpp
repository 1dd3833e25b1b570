// The time that each step takes, averaged over the latest run of ticks so that it can be read.
#pragma once

#include "game/history/session.hpp"

namespace carom::debug {

class StepProfile {
public:
    void sample(const StepTimes& totals);

    // In a tick, by the schedule's StepId. Zero until it has been measured.
    [[nodiscard]] float microseconds(std::size_t step) const {
        return step < microseconds_.size() ? microseconds_[step] : 0;
    }
    // The whole tick, for each run of ticks, oldest first.
    [[nodiscard]] const std::vector<float>& history() const { return history_; }

private:
    StepTimes earlier_;
    std::vector<float> microseconds_;
    std::vector<float> history_;
};

// "12.5 µs" or "2.31 ms".
std::string duration_text(float microseconds);

} // namespace carom::debug
