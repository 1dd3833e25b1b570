#include "game/debug/step_profile.hpp"

#include <fmt/format.h>

#include <numeric>

namespace carom::debug {

void StepProfile::sample(const StepTimes& totals) {
    constexpr std::size_t longest_history = 120;
    if (totals.ticks < earlier_.ticks) {
        earlier_ = {};
    }
    const std::int64_t ticks = totals.ticks - earlier_.ticks;
    if (ticks < one_turn.count) {
        return;
    }
    earlier_.nanoseconds.resize(totals.nanoseconds.size());
    microseconds_.clear();
    for (std::size_t step = 0; step < totals.nanoseconds.size(); ++step) {
        const std::int64_t taken = totals.nanoseconds[step] - earlier_.nanoseconds[step];
        microseconds_.push_back(static_cast<float>(taken) / static_cast<float>(ticks * 1000));
    }
    history_.push_back(std::reduce(microseconds_.begin(), microseconds_.end()));
    if (history_.size() > longest_history) {
        history_.erase(history_.begin());
    }
    earlier_ = totals;
}

std::string duration_text(float microseconds) {
    return microseconds < 1000 ? fmt::format("{:.1f} µs", microseconds)
                               : fmt::format("{:.2f} ms", microseconds / 1000);
}

} // namespace carom::debug
