#include "game/english/wording.hpp"

#include "game/model/ids.hpp"

#include <algorithm>
#include <charconv>

namespace carom::english {

std::string percent(Fixed fraction) {
    return to_string(fraction * 100) + "%";
}

std::string change(Fixed fraction, std::string_view gain, std::string_view loss) {
    return fraction >= Fixed() ? percent(fraction) + " " + std::string(gain)
                               : percent(-fraction) + " " + std::string(loss);
}

std::string counted(Fixed count, std::string_view noun) {
    return to_string(count) + " " + std::string(noun) + (count == Fixed(1) ? "" : "s");
}

std::string tiles(Fixed distance) {
    const Fixed whole(std::max(1, (distance + Fixed::ratio(1, 4)).whole()));
    // Short of 2, a radius takes in the neighbours and no more.
    const bool exact = whole == distance || distance == Fixed() || (whole == Fixed(1) && distance > whole);
    return (exact ? "" : "about ") + counted(distance == Fixed() ? distance : whole, "tile");
}

std::string turns(Fixed time) {
    if (time < Fixed(1)) {
        return "a moment";
    }
    return (rounded(time) == time ? "" : "about ") + counted(rounded(time), "turn");
}

std::string in_whole_numbers(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::string result;
    while (!text.empty()) {
        const std::size_t start = std::min(text.find_first_of(digits), text.size());
        const std::size_t point = std::min(text.find_first_not_of(digits, start), text.size());
        const bool fraction = point + 1 < text.size() && text[point] == '.' &&
                              digits.find(text[point + 1]) != std::string_view::npos;
        std::uint64_t whole = 0;
        if (!fraction || std::from_chars(text.data() + start, text.data() + point, whole).ec != std::errc{}) {
            result += text.substr(0, point);
            text.remove_prefix(point);
            continue;
        }
        result +=
            std::string(text.substr(0, start)) + std::to_string(whole + (text[point + 1] >= '5' ? 1 : 0));
        text.remove_prefix(std::min(text.find_first_not_of(digits, point + 1), text.size()));
    }
    return result;
}

std::string some(Fixed count, std::string_view noun) {
    const bool vowel = noun.find_first_of("aeiou") == 0;
    return count == Fixed(1) ? (vowel ? "an " : "a ") + std::string(noun) : counted(count, noun);
}

std::string times(Fixed count) {
    if (count == Fixed(1)) {
        return "once";
    }
    return count == Fixed(2) ? "twice" : counted(count, "time");
}

std::string listed(const std::vector<std::string>& parts) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index > 0) {
            text += index + 1 == parts.size() ? " and " : ", ";
        }
        text += parts[index];
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

} // namespace carom::english
