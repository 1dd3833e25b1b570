#include "game/view/link.hpp"

#include "engine/core/spelling.hpp"
#include "engine/data/base64.hpp"
#include "engine/data/compression.hpp"
#include "engine/data/problems.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

// What most scenarios have in common, which a link then need not carry. Links that people hold depend on
// every byte of it, so it must never change.
constexpr std::string_view usual_words =
    "name = \"\"\ntitle = \"\"\nhint = \"\"\nterms = \"run\"\npar = 1\nsolution = [\"adjust place \", "
    "\"spark \", "
    "\"adjust turn \", \"wait\"]\ninputs = [\nspirits = [\"knight\", \"archer\"]\nsoul = \nmap = '''\n"
    "###########\n#.........#\n#...@.....#\n###########\n'''\n\n[legend]\n\"@\" = { creature = \"hero\", "
    "items = [ }\n"
    "a = { creature = \"pane\", facing = \"ne\", hull = }\n\n[[expect]]\nwho = \"\"\nalive = "
    "false\n\n[content.run]\n"
    "panes = \nadjustments = \nreach = ";

std::string unpacked(std::string_view text) {
    const std::optional<std::string> frame = data::from_base64(text);
    if (!frame) {
        refuse_link("its room has a character that no link has; copy the link again");
    }
    return data::decompress(*frame, most_linked_scenario_bytes, "link", usual_words);
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        encoded += std::isalnum(byte) != 0 || letter == '_' || letter == '-' ? std::string(1, letter)
                                                                             : fmt::format("%{:02X}", byte);
    }
    return encoded;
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
    } else if (key == "difficulty") {
        if (!read_whole(value, link.difficulty.emplace(), 10)) {
            refuse_link("the difficulty must be a whole number");
        }
    } else if (key == "mod") {
        link.mods.push_back(value);
    } else if (key == "check") {
        link.check = checked_word(value);
    } else if (key == "room") {
        link.scenario = unpacked(value);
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
            std::to_array<std::string_view>({"seed", "kit", "difficulty", "daily", "siege", "mod", "check",
                                             "puzzle", "room", "scenario", "debug"});
        refuse_link(unknown_name("key", key, keys));
    }
}

} // namespace

std::string to_fragment(const Link& link) {
    std::vector<std::string> parts;
    const auto add_if = [&](bool wanted, std::string part) {
        if (wanted) {
            parts.push_back(std::move(part));
        }
    };
    add_if(link.debug, "debug");
    add_if(link.daily, "daily");
    add_if(link.siege, "siege");
    add_if(link.seed.has_value(), fmt::format("seed={}", link.seed.value_or(0)));
    add_if(!link.kit.empty(), "kit=" + link.kit);
    add_if(link.difficulty.has_value(), fmt::format("difficulty={}", link.difficulty.value_or(0)));
    for (const std::string& mod : link.mods) {
        parts.push_back("mod=" + percent_encoded(mod));
    }
    add_if(!link.check.empty(), "check=" + link.check);
    add_if(!link.puzzle.empty(), "puzzle=" + link.puzzle);
    add_if(!link.scenario.empty(), "room=" + data::to_base64(data::compress(link.scenario, usual_words)));
    return fmt::format("{}", fmt::join(parts, "&"));
}

Link parse_link(std::string_view text) {
    // What is pasted often ends in a space or a new line.
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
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
