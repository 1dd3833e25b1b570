// Turns the time that frames take into whole ticks, so that the game is the same at any frame rate.
#pragma once

#include <algorithm>
#include <array>

namespace carom::view {

class RealTime {
public:
    // A longer frame loses time rather than running a burst of ticks that nobody could answer.
    static constexpr float longest_frame = 0.05F;
    static constexpr std::array<float, 3> siege_ticks_a_second{12, 20, 32};

    // How many ticks have come due.
    [[nodiscard]] int advance(float seconds, float ticks_a_second) {
        owed_ += std::min(seconds, longest_frame) * ticks_a_second;
        const int due = static_cast<int>(owed_);
        owed_ -= static_cast<float>(due);
        return due;
    }

    // How much of the last tick has been shown.
    [[nodiscard]] float tick_fraction() const { return owed_; }

private:
    float owed_ = 0;
};

} // namespace carom::view
