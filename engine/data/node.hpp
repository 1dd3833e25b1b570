// The tree behind a Document: TOML values that remember where they were typed and whether anyone
// has read them. Internal to engine/data.
#pragma once

#include "engine/data/problems.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace carom::data::detail {

enum class Kind : std::uint8_t { table, list, text, integer, decimal, flag, date };

struct Node {
    Kind kind = Kind::table;
    // For an item of a list, the list's key.
    std::string key;
    std::shared_ptr<const std::string> file;
    int line = 0;
    // Where a text's first character is: a multi-line string may open on the line before.
    int text_line = 0;
    int layer = 0;

    std::string text;
    // Also holds a flag.
    std::int64_t integer = 0;
    double decimal = 0;
    // In file order.
    std::vector<std::unique_ptr<Node>> children;
    std::map<std::string, std::size_t, std::less<>> index_by_key;

    // A list that began with "+", which is not among its children.
    bool appends = false;
    // One that began with "-", and has not yet met the list that it removes from.
    bool removes = false;
    std::vector<std::string> removed; // from this list, so that a second removal is no error

    bool read = false;
    bool skipped = false;
    // On a root: one of its files could not be parsed.
    bool incomplete = false;
    // Keys that a reader looked for, which makes them the valid ones.
    std::vector<std::string> asked;
};

inline Origin origin_of(const Node& node) {
    return {node.file ? *node.file : std::string(), node.line};
}

// Null, with the reason in `problems`, if `text` is not TOML or is past a limit.
std::unique_ptr<Node> parse_toml(const std::string& file, std::string_view text, int layer,
                                 Problems& problems);

} // namespace carom::data::detail
