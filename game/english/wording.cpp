#include "game/english/wording.hpp"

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
