// How long each step took in the latest ticks.
#pragma once

#include "schedule/plan.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace carom::schedule {

class Profile {
public:
    using Clock = std::chrono::steady_clock;
    using Microseconds = std::chrono::duration<float, std::micro>;

    static constexpr std::size_t kept_ticks = 600;

    struct Figures {
        Microseconds mean{};
        Microseconds worst{};
    };

    void add(StepId step, Clock::time_point began, Clock::time_point ended);
    void end_tick();

    // The time of one step, or else of all of them, in each whole tick, oldest first.
    [[nodiscard]] std::vector<float> microseconds(std::optional<StepId> step = {}) const;
    [[nodiscard]] Figures figures(std::optional<StepId> step = {}) const;
    // In Chrome's trace event format, which Perfetto opens.
    [[nodiscard]] std::string chrome_trace(const Plan& plan) const;

private:
    struct Span {
        StepId step = 0;
        Clock::time_point began;
        Clock::time_point ended;
    };

    std::deque<std::vector<Span>> ticks_;
    std::vector<Span> unfinished_;
};

} // namespace carom::schedule
