#include "game/view/link.hpp"

#include "engine/core/spelling.hpp"
#include "engine/data/problems.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace carom::view {
namespace {

[[noreturn]] void refuse_link(const std::string& cause) {
    throw data::BadInput({"link"}, cause);
}

template <class Number>
bool read_whole(std::string_view text, Number& number, int base) {
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto parsed = std::from_chars(begin, end, number, base);
    return parsed.ec == std::errc() && parsed.ptr == end;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t index = 0; index < text.size(); ++index) {
        auto byte = static_cast<unsigned char>(text[index]);
        if (byte == '%') {
            if (index + 2 >= text.size() || !read_whole(text.substr(index + 1, 2), byte, 16)) {
                refuse_link("a % must be followed by two hexadecimal digits; it may have been cut short");
            }
            index += 2;
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

// Keys and ids are quoted on the screen, so they are held to what an id can be.
std::string checked_word(std::string_view word) {
    constexpr std::size_t longest = 64;
    const auto plain = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    if (word.empty() || word.size() > longest || !std::ranges::all_of(word, plain)) {
        refuse_link(fmt::format("a key or a name must be 1 to {} letters, digits and underscores", longest));
    }
    return std::string(word);
}

void read_part(Link& link, std::string_view part) {
    const std::size_t equals = part.find('=');
    const std::string key = checked_word(part.substr(0, equals));
    const std::string value =
        equals == std::string_view::npos ? "" : percent_decoded(part.substr(equals + 1));
    const auto flag = [&] {
        if (equals != std::string_view::npos) {
            refuse_link(key + " takes no value");
        }
        return true;
    };
    if (key == "seed") {
        if (!read_whole(value, link.seed.emplace(), 10)) {
            refuse_link(fmt::format("the seed must be a whole number from 0 to {}", UINT64_MAX));
        }
    } else if (key == "kit") {
        link.kit = lower_case(checked_word(value));
    } else if (key == "puzzle") {
        link.puzzle = lower_case(checked_word(value));
    } else if (key == "scenario") {
        if (value.empty()) {
            refuse_link("the scenario is empty");
        }
        link.scenario = value;
    } else if (key == "daily") {
        link.daily = flag();
    } else if (key == "siege") {
        link.siege = flag();
    } else if (key == "debug") {
        link.debug = flag();
    } else {
        constexpr auto keys =
            std::to_array<std::string_view>({"seed", "kit", "daily", "siege", "puzzle", "scenario", "debug"});
        refuse_link(unknown_name("key", key, keys));
    }
}

} // namespace

Link parse_link(std::string_view text) {
    if (const std::size_t mark = text.find('#'); mark != std::string_view::npos) {
        text.remove_prefix(mark + 1);
    }
    if (text.size() > most_link_bytes) {
        refuse_link(fmt::format("is {} bytes; the limit is {}", text.size(), most_link_bytes));
    }
    Link link;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('&'), text.size());
        read_part(link, text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    if (link.seed && link.daily) {
        refuse_link("the daily run has its own seed");
    }
    if (std::ranges::count(std::array{link.starts_a_game(), !link.puzzle.empty(), !link.scenario.empty()},
                           true) > 1) {
        refuse_link("it can name a run, a puzzle or a scenario, but only one of them");
    }
    return link;
}

} // namespace carom::view
