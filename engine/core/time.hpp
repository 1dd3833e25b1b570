// Simulated time. A Tick is a moment and Ticks is a duration, so two deadlines cannot be added by mistake.
#pragma once

#include <compare>
#include <cstdint>

namespace carom {

struct Ticks {
    std::int32_t count = 0;

    friend constexpr auto operator<=>(Ticks, Ticks) = default;
    friend constexpr Ticks operator+(Ticks a, Ticks b) { return {a.count + b.count}; }
    friend constexpr Ticks operator*(Ticks a, int times) { return {a.count * times}; }
};

struct Tick {
    std::int32_t count = 0;

    friend constexpr auto operator<=>(Tick, Tick) = default;
    friend constexpr Tick operator+(Tick moment, Ticks span) { return {moment.count + span.count}; }
    friend constexpr Ticks operator-(Tick later, Tick earlier) { return {later.count - earlier.count}; }
};

// A deadline that is never reached, with room left to add any duration to it.
inline constexpr Tick never{1'000'000'000};

} // namespace carom
