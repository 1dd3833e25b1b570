// TOML text beside its parsed tree, so that each value can be found among the bytes. Internal to engine/data.
#pragma once

#include <toml++/toml.h>

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace carom::data::detail {

// A key of a table, or a place in a list.
using PathStep = std::variant<std::string, std::size_t>;
using TomlPath = std::vector<PathStep>;

// Null if there is nothing there.
template <class Tree>
Tree* node_at(Tree* node, std::span<const PathStep> path) {
    for (const PathStep& step : path) {
        node =
            std::visit([node](const auto& name) { return toml::node_view<Tree>(node)[name].node(); }, step);
    }
    return node;
}

// Whether it is written after an `=` or within a list, rather than made of headers or dotted keys.
bool in_one_piece(const toml::node& node);
// In the order in which they are written.
std::vector<std::pair<std::string, const toml::node*>> entries_of(const toml::table& table);

struct TomlSource {
    // Throws toml::parse_error.
    explicit TomlSource(std::string written);

    [[nodiscard]] const toml::node* at(std::span<const PathStep> path) const {
        return node_at<const toml::node>(&root, path);
    }

    // All of these are places in `text`. A table that is not in one piece has those of the header or the
    // dotted key that made it.
    [[nodiscard]] std::size_t offset(toml::source_position position) const;
    [[nodiscard]] std::size_t begin(const toml::node& node) const { return offset(node.source().begin); }
    [[nodiscard]] std::size_t end(const toml::node& node) const { return offset(node.source().end); }
    [[nodiscard]] std::size_t line_begin(std::size_t place) const;
    [[nodiscard]] std::size_t line_end(std::size_t place) const;
    // The first from `place` on that is neither a space nor a tab.
    [[nodiscard]] std::size_t past_blanks(std::size_t place) const;
    [[nodiscard]] std::string indentation(std::size_t place) const;

    [[nodiscard]] bool is_dotted(const toml::node& node) const;
    // Whether a header names this very table, rather than only a table within it.
    [[nodiscard]] bool has_header(std::span<const PathStep> path) const;
    // Where the last of the table's `key = value` pairs that begin before `limit` ends; 0 if there is none.
    [[nodiscard]] std::size_t end_of_pairs(const toml::node& table,
                                           std::size_t limit = std::string::npos) const;
    // The value as it could stand after an `=`, in its author's own spelling.
    [[nodiscard]] std::string spelling(const toml::node& node) const;

    std::string text;
    toml::table root;
    std::vector<std::size_t> lines; // where each begins
};

} // namespace carom::data::detail
