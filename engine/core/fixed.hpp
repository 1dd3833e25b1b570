// A decimal fixed-point number with four places, so that figures such as 77.5 and 10% are exact.
//
// Arithmetic saturates at plus or minus ten million rather than overflowing. Products and quotients round
// toward zero, which keeps results symmetric in sign and equal on every compiler.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace carom {

class Fixed {
public:
    static constexpr std::int64_t scale = 10'000;
    static constexpr std::int64_t raw_limit = 10'000'000 * scale;

    constexpr Fixed() = default;
    constexpr explicit Fixed(int whole) : raw_(saturate(whole * scale)) {}

    static constexpr Fixed from_raw(std::int64_t raw) {
        Fixed result;
        result.raw_ = saturate(raw);
        return result;
    }
    static constexpr Fixed ratio(int numerator, int denominator) {
        return from_raw(numerator * scale / denominator);
    }

    [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }
    // The whole part, toward zero.
    [[nodiscard]] constexpr int whole() const { return static_cast<int>(raw_ / scale); }
    // For drawing and reports; rules never use it.
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(raw_) / scale; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed value) { return from_raw(-value.raw_); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr Fixed operator*(Fixed a, int b) { return a * Fixed(b); }
    // Split into whole and fraction so that neither partial product can pass 64 bits.
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return from_raw((a.raw_ / scale * b.raw_) + (a.raw_ % scale * b.raw_ / scale));
    }
    // Dividing by zero gives zero.
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        return b.raw_ == 0 ? Fixed() : from_raw(a.raw_ * scale / b.raw_);
    }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }

private:
    static constexpr std::int64_t saturate(std::int64_t raw) {
        if (raw > raw_limit) {
            return raw_limit;
        }
        return raw < -raw_limit ? -raw_limit : raw;
    }

    std::int64_t raw_ = 0;
};

// The shortest exact decimal: "77.5", "-3", "0.0625".
std::string to_string(Fixed value);

// Reads a decimal number, rounded to four places. Nothing for other text or a value out of range.
std::optional<Fixed> parse_fixed(std::string_view text);

// The nearest value to a number from a file or a panel. Nothing if it is not finite or is out of range.
std::optional<Fixed> nearest_fixed(double value);

} // namespace carom
