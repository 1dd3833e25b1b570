#include "engine/data/toml_text.hpp"

#include "engine/data/document.hpp"
#include "engine/data/toml_source.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::data {

std::string toml_string(std::string_view text) {
    std::string out = "\"";
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') {
            out += fmt::format("\\u{:04x}", static_cast<int>(byte));
        } else {
            out += byte == '"' || byte == '\\' ? std::string{'\\', byte} : std::string{byte};
        }
    }
    return out + '"';
}

std::string toml_key(std::string_view key) {
    const bool bare = lower_case(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == key.npos;
    return bare && !key.empty() ? std::string(key) : toml_string(key);
}

std::string toml_grid(const std::string& rows) {
    const bool literal = rows.find("'''") == std::string::npos;
    return literal ? "'''\n" + rows + "'''" : toml_string(rows);
}

std::vector<TomlPair> toml_pairs(const std::string& text, const std::vector<std::string>& table) {
    const detail::TomlSource source(text);
    const toml::node* found = source.at(detail::TomlPath(table.begin(), table.end()));
    std::vector<TomlPair> pairs;
    if (found != nullptr && found->is_table()) {
        for (const auto& [key, value] : detail::entries_of(*found->as_table())) {
            pairs.push_back({key, source.spelling(*value)});
        }
    }
    return pairs;
}

// No file of the game has a use for a time of day, so one differs from whatever is written.
std::string unknown_values(const std::vector<std::string>& keys) {
    std::string lines;
    for (const std::string& key : keys) {
        lines += toml_key(key) + " = 00:00:00\n";
    }
    return lines;
}

Salvage::Salvage(const std::string& file, std::string damaged) : text(std::move(damaged)) {
    constexpr std::size_t most_faults = 50;
    constexpr std::size_t most_bytes = 64'000;
    const auto faults_of = [&](const std::string& part) { return Document(file, part).problems().list(); };
    for (auto faults = faults_of(text); !faults.empty(); faults = faults_of(text)) {
        if (pieces_.size() == most_faults || text.size() > most_bytes ||
            text.find('\0') != std::string::npos) {
            const Problem& first = problems.empty() ? faults.front() : problems.front();
            throw BadInput(first.origin, first.cause);
        }
        // An unclosed list is noticed lines later, so the faulty line is the one after the longest valid
        // part. A byte that is not UTF-8 may be noticed up to 32 bytes early.
        std::size_t begin = 0;
        for (int line = 0; line < faults.front().origin.line + 32; ++line) {
            begin = std::min(text.find('\n', begin), text.size() - 1) + 1;
        }
        do {
            begin = begin < 2 ? 0 : text.rfind('\n', begin - 2) + 1;
        } while (!faults_of(text.substr(0, begin)).empty());
        begin = begin == 0 && text.starts_with(byte_order_mark) ? byte_order_mark.size() : begin;
        const std::string valid = text.substr(0, begin);
        std::string line = text.substr(begin, text.find('\n', begin) - begin);
        line.resize(line.find_last_not_of('\r') + 1);
        problems.push_back(
            {{file, static_cast<int>(std::ranges::count(valid, '\n')) + 1}, faults.front().cause});

        std::size_t from = std::min(line.find_first_not_of("= \t", line.find('=')), line.size());
        Piece piece{fmt::format("'<unread {}>'", pieces_.size()),
                    line.substr(from, line.find(" #", from) - from)};
        if (line.find('=') == std::string::npos ||
            !faults_of(valid + std::string(line).replace(from, piece.original.size(), piece.stand_in))
                 .empty()) {
            from = 0;
            piece = {'#' + piece.stand_in, line};
        }
        text.replace(begin + from, piece.original.size(), piece.stand_in);
        pieces_.push_back(std::move(piece));
    }
}

std::string Salvage::restore(std::string edited) const {
    for (const Piece& piece : pieces_) {
        if (const std::size_t place = edited.find(piece.stand_in); place != std::string::npos) {
            edited.replace(place, piece.stand_in.size(), piece.original);
        }
    }
    return edited;
}

} // namespace carom::data
