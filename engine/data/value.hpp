// A cheap handle to one value of a Document, or to a key that is absent from it.
//
// No getter throws. One that meets the wrong type or an out-of-range number records a problem and
// returns its fallback; an absent value returns the fallback silently, unless it was required().
// Asking a table for a key is what makes that key valid: see report_unread().
#pragma once

#include "engine/core/fixed.hpp"
#include "engine/core/spelling.hpp"
#include "engine/data/problems.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carom::data {

namespace detail {
struct Node;
enum class Kind : std::uint8_t;
} // namespace detail

// One row of a text grid. Each cell is one UTF-8 character, viewed in the document.
struct GridRow {
    Origin origin;
    std::vector<std::string_view> cells;
};

class Value {
public:
    static constexpr std::size_t longest_text = 4096;

    Value(detail::Node& node, Problems& problems);

    // True unless absent.
    explicit operator bool() const { return node_ != nullptr; }
    [[nodiscard]] bool is_table() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_number() const;

    [[nodiscard]] std::string_view key() const;
    // For an absent value, where its table is.
    [[nodiscard]] Origin origin() const;
    // The layer of the file that set it.
    [[nodiscard]] int layer() const;

    // A key of this table.
    Value operator[](std::string_view key) const;
    // Itself, with a problem recorded if absent.
    [[nodiscard]] Value required() const;
    // Every entry of this table, in file order.
    [[nodiscard]] std::vector<Value> entries() const;
    // The items of this list. A lone value counts as a list of one.
    [[nodiscard]] std::vector<Value> items() const;

    [[nodiscard]] std::string text(std::string_view fallback = {}) const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    // Accepts `5.0` for `5`.
    [[nodiscard]] int integer(int least, int most, int fallback = 0) const;
    [[nodiscard]] std::int64_t long_integer(std::int64_t least, std::int64_t most,
                                            std::int64_t fallback = 0) const;
    // Accepts `5` for `5.0`, and rounds to four places.
    [[nodiscard]] Fixed fixed(Fixed least, Fixed most, Fixed fallback = {}) const;
    [[nodiscard]] Fixed fixed(int least, int most, Fixed fallback = {}) const;
    // For the view's figures; rules use fixed().
    [[nodiscard]] double real(double least, double most, double fallback = 0) const;
    // The index of this text among `names`, in any letter case. `what` names the kind in a problem.
    [[nodiscard]] std::optional<std::size_t> choice(std::string_view what, NameList names) const;

    // A multi-line text, or a list of texts, as rows of equal length. Indentation, trailing spaces and
    // blank lines do not count. Empty if absent or at fault.
    [[nodiscard]] std::vector<GridRow> grid(std::size_t most_columns, std::size_t most_rows) const;

    // Records a problem at this value.
    void fail(std::string cause) const;
    // Records a problem that this value and `others` make together. It goes to whatever the last layer set
    // within them, so that a mod is named for what it does to an entry of the base game.
    void fail_with(std::initializer_list<Value> others, std::string cause) const;
    // False if absent. Records a problem if it is anything else but a table.
    [[nodiscard]] bool expect_table() const;
    // Leaves this value to another reader: nothing in it is reported as unread.
    void skip() const;
    // Records a problem, with the nearest valid name, for each key under this value that nobody asked for.
    void report_unread() const;

private:
    Value(detail::Node* table, std::string_view absent_key, Problems& problems);

    [[nodiscard]] bool is(detail::Kind kind) const;
    // False if absent, or with a problem recorded unless `matches`.
    [[nodiscard]] bool expect(bool matches, std::string_view wanted) const;

    detail::Node* node_ = nullptr;
    // For an absent value: the table that lacks it, if that exists.
    detail::Node* table_ = nullptr;
    std::string absent_key_;
    Problems* problems_;
};

// The value that takes their number past `most`, counting layer by layer. There must be more than `most`.
[[nodiscard]] Value first_past(std::vector<Value> values, std::size_t most);

} // namespace carom::data
