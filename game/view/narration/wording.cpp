#include "game/view/narration/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {

std::string titled(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string figure(Fixed value) {
    // Rounded up, so that what is alive never shows as 0.
    constexpr std::int64_t tenth = Fixed::scale / 10;
    return to_string(Fixed::from_raw((value.raw() + tenth - 1) / tenth * tenth));
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

int turn_of(Tick tick) {
    return (tick.count / one_turn.count) + 1;
}

std::string tiered(const std::string& name, int tier) {
    constexpr std::array numerals{"", "", " II", " III", " IV", " V"};
    return tier >= 0 && tier < std::ssize(numerals) ? name + numerals.at(tier)
                                                    : fmt::format("{} {}", name, tier);
}

std::string name_of(const Content& content, CreatureId creature) {
    return creature == content.hero ? "you" : content[creature].name;
}

std::string name_of(const Content& content, const Source& source) {
    std::string means = source.origin ? content[source.origin].name : "blow";
    if (!source.creature) {
        return means;
    }
    // A captured shot keeps its weapon's name, but what it sets off is the captor's doing.
    const bool gained =
        source.captured && std::ranges::count(content.weapons, source.origin, &WeaponDef::origin) == 0;
    return source.creature == content.hero || gained ? "your " + means
                                                     : content[source.creature].name + "'s " + means;
}

float share_of(Fixed part, Fixed whole) {
    return static_cast<float>((part / whole).to_double());
}

} // namespace carom::view
