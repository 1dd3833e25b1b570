// What a link asks for, such as `https://example.org/carom/#seed=7&kit=duelist`. docs/browser.md lists the
// keys. Anybody can write a link, so its text is checked as a file's would be.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace carom::view {

inline constexpr std::size_t most_link_bytes = std::size_t{64} * 1024;

struct Link {
    std::optional<std::uint64_t> seed;
    bool daily = false;
    bool siege = false;
    std::string kit;
    std::string puzzle;   // its number, or the name of its file
    std::string scenario; // the text of the file
    bool debug = false;

    [[nodiscard]] bool starts_a_game() const { return seed || daily || siege || !kit.empty(); }
};

// Reads what follows the first `#`, or all of `text` if it has none. Throws data::BadInput.
[[nodiscard]] Link parse_link(std::string_view text);

} // namespace carom::view
