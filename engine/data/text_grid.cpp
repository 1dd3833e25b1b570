#include "engine/data/node.hpp"
#include "engine/data/value.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::data {
namespace {

struct Line {
    Origin origin;
    std::string_view text;
};

void append_lines(const detail::Node& node, std::vector<Line>& lines, std::size_t most) {
    constexpr std::string_view blanks = " \t\r";
    std::string_view rest = node.text;
    for (int line = node.text_line; !rest.empty() && lines.size() <= most; ++line) {
        const std::string_view text = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), text.size() + 1));
        const std::size_t first = text.find_first_not_of(blanks);
        if (first != std::string_view::npos) {
            lines.push_back(
                {{*node.file, line}, text.substr(first, text.find_last_not_of(blanks) + 1 - first)});
        }
    }
}

// The parser has already checked that the text is UTF-8.
std::vector<std::string_view> characters_of(std::string_view text, std::size_t most) {
    std::vector<std::string_view> characters;
    while (!text.empty() && characters.size() <= most) {
        std::size_t length = 1;
        while (length < text.size() && continues_character(text[length])) {
            ++length;
        }
        characters.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return characters;
}

// The commonest width, so that a problem points at the odd row even when it is the first.
std::size_t usual_width(const std::vector<GridRow>& rows) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t usual = rows.front().cells.size();
    for (const GridRow& row : rows) {
        ++counts[row.cells.size()];
    }
    for (const auto& [width, count] : counts) {
        if (count > counts.at(usual)) {
            usual = width;
        }
    }
    return usual;
}

} // namespace

std::vector<GridRow> Value::grid(std::size_t most_columns, std::size_t most_rows) const {
    if (node_ == nullptr) {
        return {};
    }
    std::vector<Line> lines;
    for (const Value& item : items()) {
        if (!item.expect(item.is_text(), "rows of text between ''' and '''")) {
            return {};
        }
        append_lines(*item.node_, lines, most_rows);
    }
    if (lines.empty() || lines.size() > most_rows) {
        fail_with({}, fmt::format("{} must have from 1 to {} rows", in_quotes(key()), most_rows));
        return {};
    }
    std::vector<GridRow> rows;
    for (const Line& line : lines) {
        rows.push_back({line.origin, characters_of(line.text, most_columns)});
        if (rows.back().cells.size() > most_columns) {
            problems_->add(line.origin,
                           fmt::format("a row of {} may be at most {} wide", in_quotes(key()), most_columns));
            return {};
        }
    }
    const std::size_t width = usual_width(rows);
    bool even = true;
    for (const GridRow& row : rows) {
        if (row.cells.size() != width) {
            problems_->add(row.origin, fmt::format("this row of {} is {} wide, but the others are {}",
                                                   in_quotes(key()), row.cells.size(), width));
            even = false;
        }
    }
    if (!even) {
        rows.clear();
    }
    return rows;
}

} // namespace carom::data
