// Takes the parts of one typed input in turn: names, numbers, tiles and `key=value` options. Each call throws
// data::BadInput, saying what it wanted, if that is not what comes next.
#pragma once

#include "engine/core/fixed.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/spelling.hpp"

#include <string>
#include <string_view>

namespace carom {

class WordReader {
public:
    explicit WordReader(std::string_view text) : rest_(text) {}

    // How the input should have been typed, which every later message ends with.
    void set_form(std::string form) { form_ = std::move(form); }

    [[nodiscard]] bool done();
    // A run of anything but spaces and `,=:`, or else one of those three.
    std::string_view word(std::string_view what);
    // Takes `mark` if it comes next.
    bool accept(char mark);
    void expect(char mark);
    std::size_t choice(std::string_view what, NameList names);
    int integer(std::string_view what, int least, int most);
    Fixed number(std::string_view what, Fixed least, Fixed most);
    Tile tile();
    // All that is left, without the spaces around it.
    std::string_view remainder();
    void expect_end();

    [[noreturn]] void fail(const std::string& cause) const;

private:
    std::string_view rest_;
    std::string form_;
};

} // namespace carom
