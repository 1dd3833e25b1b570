// What a link asks for, such as `https://example.org/carom/#seed=7&kit=duelist`. docs/browser.md lists the
// keys. Anybody can write a link, so its text is checked as a file's would be.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carom::view {

inline constexpr std::size_t most_link_bytes = std::size_t{64} * 1024;

inline constexpr std::size_t most_linked_scenario_bytes = std::size_t{1024} * 1024;

// What it leaves out has the same value for everyone: the first kit, the base difficulty and no mods.
struct Link {
    std::optional<std::uint64_t> seed;
    bool daily = false;
    bool siege = false;
    std::string kit;
    std::optional<int> difficulty; // its rung
    std::vector<std::string> mods; // in the order in which they are loaded
    std::string check;             // a hash of those mods
    std::string puzzle;            // its number, or the name of its file
    std::string scenario;          // the text of the file
    bool debug = false;

    [[nodiscard]] bool starts_a_game() const { return seed || daily || siege || !kit.empty() || difficulty; }
    friend bool operator==(const Link&, const Link&) = default;
};

// What goes after the `#`.
[[nodiscard]] std::string to_fragment(const Link& link);

// Reads what follows the first `#`, or all of `text` if it has none. Throws data::BadInput.
[[nodiscard]] Link parse_link(std::string_view text);

} // namespace carom::view
