#include "engine/core/fixed.hpp"

#include "engine/core/real_text.hpp"

#include <cmath>
#include <cstdlib>

namespace carom {

std::string to_string(Fixed value) {
    const std::int64_t magnitude = std::abs(value.raw());
    std::string text = value.raw() < 0 ? "-" : "";
    text += std::to_string(magnitude / Fixed::scale);
    if (const std::int64_t fraction = magnitude % Fixed::scale; fraction != 0) {
        text += '.';
        text += std::to_string(Fixed::scale + fraction).substr(1);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text;
}

std::optional<Fixed> parse_fixed(std::string_view text) {
    double value = 0;
    if (!read_real(text, value)) {
        return std::nullopt;
    }
    return nearest_fixed(value);
}

std::optional<Fixed> nearest_fixed(double value) {
    const double raw = value * Fixed::scale;
    if (!std::isfinite(raw) || std::abs(raw) > Fixed::raw_limit) {
        return std::nullopt;
    }
    return Fixed::from_raw(std::llround(raw));
}

} // namespace carom
