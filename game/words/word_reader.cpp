#include "game/words/word_reader.hpp"

#include "engine/data/problems.hpp"
#include "game/content/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace carom {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view separators = " \t\r\n,=:";

} // namespace

bool WordReader::done() {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(spaces)));
    return rest_.empty();
}

std::string_view WordReader::word(std::string_view what) {
    if (done()) {
        fail(fmt::format("the {} is missing", what));
    }
    const std::string_view taken = rest_.substr(0, std::max<std::size_t>(1, rest_.find_first_of(separators)));
    rest_.remove_prefix(taken.size());
    return taken;
}

bool WordReader::accept(char mark) {
    if (done() || rest_.front() != mark) {
        return false;
    }
    rest_.remove_prefix(1);
    return true;
}

void WordReader::expect(char mark) {
    if (!accept(mark)) {
        fail(fmt::format("expected '{}' {}", mark, done() ? "at the end" : "before " + in_quotes(rest_)));
    }
}

std::size_t WordReader::choice(std::string_view what, NameList names) {
    const std::string_view typed = word(what);
    const std::optional<std::size_t> index = find_name(typed, names);
    if (!index) {
        throw data::BadInput({}, unknown_name(what, typed, names));
    }
    return *index;
}

int WordReader::integer(std::string_view what, int least, int most) {
    const std::string_view typed = word(what);
    const std::optional<Fixed> value = parse_fixed(typed);
    if (!value || *value != Fixed(value->whole()) || value->whole() < least || value->whole() > most) {
        fail(fmt::format("the {} must be a whole number from {} to {}, not {}", what, least, most,
                         in_quotes(typed)));
    }
    return value->whole();
}

Fixed WordReader::number(std::string_view what, Fixed least, Fixed most) {
    const std::string_view typed = word(what);
    const std::optional<Fixed> value = parse_fixed(typed);
    if (!value || *value < least || *value > most) {
        fail(fmt::format("the {} must be a number from {} to {}, not {}", what, to_string(least),
                         to_string(most), in_quotes(typed)));
    }
    return *value;
}

Tile WordReader::tile() {
    const int x = integer("column", -limits::distance, limits::distance);
    expect(',');
    return {x, integer("row", -limits::distance, limits::distance)};
}

std::string_view WordReader::remainder() {
    if (done()) {
        return {};
    }
    const std::string_view all = std::exchange(rest_, {});
    return all.substr(0, all.find_last_not_of(spaces) + 1);
}

void WordReader::expect_end() {
    if (!done()) {
        fail(fmt::format("{} is left over", in_quotes(rest_)));
    }
}

void WordReader::fail(const std::string& cause) const {
    throw data::BadInput({}, form_.empty() ? cause : fmt::format("{} (the form is: {})", cause, form_));
}

} // namespace carom
