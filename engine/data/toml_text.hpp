// Writing TOML, and changing a file of it that a person may have written.
#pragma once

#include "engine/data/problems.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace carom::data {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string toml_string(std::string_view text);
// In quotes only if it needs them.
std::string toml_key(std::string_view key);
// Lines, each with its line end, as a text grid.
std::string toml_grid(const std::string& rows);

struct TomlPair {
    std::string key;
    std::string value; // as it is spelt

    bool operator==(const TomlPair&) const = default;
};

// The entries of one table of a valid `text`, in order. There are none if it has no such table.
std::vector<TomlPair> toml_pairs(const std::string& text, const std::vector<std::string>& table = {});

// `text`, changed wherever `after` differs from `before`. Those two are what the program would write for the
// old and the new state. All else stays byte for byte: other keys, comments, order, spelling and line ends.
// Lists change item by item, and grids row by row.
//
// The result is parsed to check its meaning. Throws BadInput, naming `file`, if that fails or if `text` is
// not TOML.
std::string with_changes(const std::string& file, const std::string& text, const std::string& before,
                         const std::string& after);
// Lines for a `before` that does not know these keys' values: each becomes just what `after` has, or goes.
std::string unknown_values(const std::vector<std::string>& keys);

// A file whose syntax errors cost only their own lines.
class Salvage {
public:
    // Throws BadInput if there are so many that it is hardly TOML.
    Salvage(const std::string& file, std::string damaged);

    // `edited` is `text` with any changes. Puts back the faulty pieces that those have not replaced.
    [[nodiscard]] std::string restore(std::string edited) const;

    // Valid TOML of the same lines, with a text in place of each faulty value and a comment in place of any
    // other faulty line.
    std::string text;
    std::vector<Problem> problems;

private:
    struct Piece {
        std::string stand_in;
        std::string original;
    };
    std::vector<Piece> pieces_;
};

} // namespace carom::data
