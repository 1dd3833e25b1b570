// Turns what a wheel or a trackpad reports into steps.
//
// A whole notch is always a step. Fractions come in bursts, from a Mac's wheel or a trackpad's flick. A burst
// gives one step as it begins and one for each further notch's worth, up to a limit.
#pragma once

#include <cmath>
#include <cstdint>
#include <utility>

namespace carom::view {

class Wheel {
public:
    static constexpr int most_steps_a_burst = 3;

    // Returns -1, 0 or 1.
    int step(float notches, std::uint32_t milliseconds) {
        constexpr std::uint32_t pause_between_bursts = 90;
        const int way = notches > 0 ? 1 : -1;
        const bool paused = milliseconds - std::exchange(last_at_, milliseconds) > pause_between_bursts;
        if (std::exchange(way_, way) != way || paused || notches == std::round(notches)) {
            gathered_ = 1;
            steps_ = 0;
        } else {
            gathered_ += std::abs(notches);
        }
        if (gathered_ < 1 || steps_ == most_steps_a_burst) {
            return 0;
        }
        gathered_ = 0;
        ++steps_;
        return way;
    }

private:
    std::uint32_t last_at_ = 0;
    int way_ = 0;
    float gathered_ = 0;
    int steps_ = 0;
};

} // namespace carom::view
