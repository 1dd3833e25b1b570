#include "engine/core/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace carom {
namespace {

constexpr std::size_t longest_quoted = 80;
constexpr std::size_t most_listed = 24;

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t slips_between(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t replaced = previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replaced});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string listed(NameList names) {
    std::string list;
    for (const std::string_view name : names.first(std::min(names.size(), most_listed))) {
        list += list.empty() ? "" : ", ";
        list += name;
    }
    return names.size() > most_listed ? list + ", ..." : list;
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    std::transform(lowered.begin(), lowered.end(), lowered.begin(), lower);
    return lowered;
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::string in_quotes(std::string_view text) {
    std::size_t end = std::min({text.size(), longest_quoted, text.find('\n'), text.find('\0')});
    const bool cut = end < text.size();
    while (cut && end > 0 && continues_character(text[end])) {
        --end;
    }
    return "'" + std::string(text.substr(0, end)) + (cut ? "...'" : "'");
}

std::optional<std::size_t> find_name(std::string_view typed, NameList names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (std::equal(typed.begin(), typed.end(), names[index].begin(), names[index].end(),
                       [](char left, char right) { return lower(left) == lower(right); })) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> nearest_name(std::string_view typed, NameList names) {
    const std::string lowered = lower_case(typed.substr(0, longest_quoted));
    std::optional<std::string_view> nearest;
    std::size_t fewest = std::min(lowered.size(), (lowered.size() / 3) + 2);
    for (const std::string_view name : names) {
        const std::size_t slips = slips_between(lowered, lower_case(name.substr(0, longest_quoted)));
        if (slips < fewest) {
            fewest = slips;
            nearest = name;
        }
    }
    return nearest;
}

std::string unknown_name(std::string_view what, std::string_view typed, NameList names) {
    std::string cause = "unknown " + std::string(what) + " " + in_quotes(typed);
    if (const auto nearest = nearest_name(typed, names)) {
        cause += "; did you mean " + in_quotes(*nearest) + "?";
    } else if (!names.empty()) {
        cause += "; expected one of: " + listed(names);
    }
    return cause;
}

} // namespace carom
