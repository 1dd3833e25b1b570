#include "engine/data/toml_source.hpp"

#include "engine/core/spelling.hpp"
#include "engine/data/toml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::data::detail {

bool in_one_piece(const toml::node& node) {
    const toml::node& first = node.is_array_of_tables() ? node.as_array()->front() : node;
    return !first.is_table() || first.as_table()->is_inline();
}

std::vector<std::pair<std::string, const toml::node*>> entries_of(const toml::table& table) {
    std::vector<std::pair<std::string, const toml::node*>> entries;
    for (const auto& [key, value] : table) {
        entries.emplace_back(key.str(), &value);
    }
    std::ranges::stable_sort(entries, [](const auto& left, const auto& right) {
        return left.second->source().begin < right.second->source().begin;
    });
    return entries;
}

TomlSource::TomlSource(std::string written)
    : text(std::move(written)), root(toml::parse(text)),
      lines{text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0} {
    for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1)) {
        lines.push_back(end + 1);
    }
}

// toml++ counts columns in characters.
std::size_t TomlSource::offset(toml::source_position position) const {
    std::size_t place = lines.at(position.line - 1);
    for (toml::source_index column = 1; column < position.column && place < text.size(); ++column) {
        do {
            ++place;
        } while (continues_character(text[place]));
    }
    return place;
}

std::size_t TomlSource::line_begin(std::size_t place) const {
    return *std::prev(std::ranges::upper_bound(lines, place));
}

std::size_t TomlSource::line_end(std::size_t place) const {
    return std::min(text.find_first_of("\r\n", place), text.size());
}

std::size_t TomlSource::past_blanks(std::size_t place) const {
    return std::min(text.find_first_not_of(" \t", place), text.size());
}

std::string TomlSource::indentation(std::size_t place) const {
    return text.substr(line_begin(place), past_blanks(line_begin(place)) - line_begin(place));
}

bool TomlSource::is_dotted(const toml::node& node) const {
    return &node != &root && !in_one_piece(node) && text[begin(node)] != '[';
}

bool TomlSource::has_header(std::span<const PathStep> path) const {
    const toml::node& table = *at(path);
    if (path.empty() || in_one_piece(table) || is_dotted(table) || !table.is_table()) {
        return false;
    }
    if (std::holds_alternative<std::size_t>(path.back())) {
        return true;
    }
    const toml::table header = toml::parse(text.substr(begin(table), line_end(begin(table)) - begin(table)));
    const toml::table* named = &header;
    for (const PathStep& step : path) {
        named = std::holds_alternative<std::string>(step) ? named->cbegin()->second.as_table() : named;
    }
    return named->empty();
}

std::size_t TomlSource::end_of_pairs(const toml::node& table, std::size_t limit) const {
    std::size_t last = 0;
    for (const auto& [key, value] : *table.as_table()) {
        if (is_dotted(value)) {
            last = std::max(last, end_of_pairs(value, limit));
        } else if (in_one_piece(value) && begin(value) < limit) {
            last = std::max(last, end(value));
        }
    }
    return last;
}

std::string TomlSource::spelling(const toml::node& node) const {
    if (in_one_piece(node)) {
        return text.substr(begin(node), end(node) - begin(node));
    }
    std::vector<std::string> parts;
    if (const toml::array* list = node.as_array()) {
        for (const toml::node& item : *list) {
            parts.push_back(spelling(item));
        }
        return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    for (const auto& [key, value] : entries_of(*node.as_table())) {
        parts.push_back(toml_key(key) + " = " + spelling(*value));
    }
    return fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

} // namespace carom::data::detail
