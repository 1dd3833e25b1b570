#include "engine/data/value.hpp"

#include "engine/data/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::data {
namespace {

using detail::Kind;
using detail::Node;

// Doubles hold every whole number up to here.
constexpr double largest_exact = 9e15;

std::string describe(const Node& node) {
    switch (node.kind) {
    case Kind::table:
        return "a table";
    case Kind::list:
        return "a list";
    case Kind::text:
        return "the text " + in_quotes(node.text);
    case Kind::integer:
        return std::to_string(node.integer);
    case Kind::decimal:
        return fmt::format("{}", node.decimal);
    case Kind::flag:
        return node.integer != 0 ? "true" : "false";
    case Kind::date:
        break;
    }
    return "a date or time";
}

double number_in(const Node& node) {
    return node.kind == Kind::integer ? static_cast<double>(node.integer) : node.decimal;
}

void find_latest(const Node* node, const Node*& latest) {
    if (node == nullptr) {
        return;
    }
    if (latest == nullptr || node->layer > latest->layer) {
        latest = node;
    }
    for (const auto& child : node->children) {
        find_latest(child.get(), latest);
    }
}

void report_unread_under(const Node& node, Problems& problems) {
    if (node.skipped) {
        return;
    }
    const std::vector<std::string_view> valid(node.asked.begin(), node.asked.end());
    for (const auto& child : node.children) {
        if (child->read) {
            report_unread_under(*child, problems);
        } else if (node.kind == Kind::table) {
            problems.add(origin_of(*child), problems.full() ? "" : unknown_name("key", child->key, valid));
        }
    }
}

} // namespace

Value::Value(Node& node, Problems& problems) : node_(&node), problems_(&problems) {
    node.read = true;
}

Value::Value(Node* table, std::string_view absent_key, Problems& problems)
    : table_(table), absent_key_(absent_key), problems_(&problems) {}

bool Value::is(Kind kind) const {
    return node_ != nullptr && node_->kind == kind;
}

bool Value::is_table() const {
    return is(Kind::table);
}

bool Value::is_list() const {
    return is(Kind::list);
}

bool Value::is_text() const {
    return is(Kind::text);
}

bool Value::is_number() const {
    return is(Kind::integer) || is(Kind::decimal);
}

std::string_view Value::key() const {
    return node_ != nullptr ? node_->key : absent_key_;
}

Origin Value::origin() const {
    const Node* place = node_ != nullptr ? node_ : table_;
    return place != nullptr ? origin_of(*place) : Origin{};
}

int Value::layer() const {
    return node_ != nullptr ? node_->layer : 0;
}

Value Value::operator[](std::string_view key) const {
    if (!expect_table()) {
        return {nullptr, key, *problems_};
    }
    if (std::find(node_->asked.begin(), node_->asked.end(), key) == node_->asked.end()) {
        node_->asked.emplace_back(key);
    }
    const auto found = node_->index_by_key.find(key);
    if (found == node_->index_by_key.end()) {
        return {node_, key, *problems_};
    }
    return {*node_->children[found->second], *problems_};
}

Value Value::required() const {
    // When the table itself is absent or unreadable, that is the problem to report.
    if (node_ == nullptr && table_ != nullptr && !table_->incomplete) {
        fail(table_->key.empty() ? fmt::format("{} is missing", in_quotes(key()))
                                 : fmt::format("{} needs {}", in_quotes(table_->key), in_quotes(key())));
    }
    return *this;
}

std::vector<Value> Value::entries() const {
    std::vector<Value> values;
    if (expect_table()) {
        for (const auto& child : node_->children) {
            values.emplace_back(*child, *problems_);
        }
    }
    return values;
}

std::vector<Value> Value::items() const {
    std::vector<Value> values;
    if (is_list()) {
        for (const auto& child : node_->children) {
            values.emplace_back(*child, *problems_);
        }
    } else if (node_ != nullptr) {
        values.push_back(*this);
    }
    return values;
}

std::string Value::text(std::string_view fallback) const {
    if (!expect(is_text(), "text in quotes")) {
        return std::string(fallback);
    }
    if (node_->text.size() > longest_text) {
        fail(fmt::format("{} is {} bytes long; the limit is {}", in_quotes(key()), node_->text.size(),
                         longest_text));
        return std::string(fallback);
    }
    if (node_->text.find('\0') != std::string::npos) {
        fail(fmt::format("{} holds a null character", in_quotes(key())));
        return std::string(fallback);
    }
    return node_->text;
}

bool Value::flag(bool fallback) const {
    return expect(is(Kind::flag), "true or false") ? node_->integer != 0 : fallback;
}

int Value::integer(int least, int most, int fallback) const {
    return static_cast<int>(long_integer(least, most, fallback));
}

std::int64_t Value::long_integer(std::int64_t least, std::int64_t most, std::int64_t fallback) const {
    if (node_ == nullptr) {
        return fallback;
    }
    std::optional<std::int64_t> whole;
    if (is(Kind::integer)) {
        whole = node_->integer;
    } else if (is(Kind::decimal) && std::abs(node_->decimal) <= largest_exact &&
               std::trunc(node_->decimal) == node_->decimal) {
        whole = static_cast<std::int64_t>(node_->decimal);
    }
    const bool fits = whole && *whole >= least && *whole <= most;
    return expect(fits, fits ? "" : fmt::format("a whole number from {} to {}", least, most)) ? *whole
                                                                                              : fallback;
}

Fixed Value::fixed(Fixed least, Fixed most, Fixed fallback) const {
    if (node_ == nullptr) {
        return fallback;
    }
    const std::optional<Fixed> number = is_number() ? nearest_fixed(number_in(*node_)) : std::nullopt;
    const bool fits = number && *number >= least && *number <= most;
    if (!expect(fits, fits ? "" : fmt::format("a number from {} to {}", to_string(least), to_string(most)))) {
        return fallback;
    }
    const Fixed value = number.value_or(fallback);
    return expect(value != Fixed() || number_in(*node_) == 0, "0 or at least 0.0001 in size") ? value
                                                                                              : fallback;
}

Fixed Value::fixed(int least, int most, Fixed fallback) const {
    return fixed(Fixed(least), Fixed(most), fallback);
}

double Value::real(double least, double most, double fallback) const {
    const bool fits = is_number() && number_in(*node_) >= least && number_in(*node_) <= most;
    return expect(fits, fmt::format("a number from {} to {}", least, most)) ? number_in(*node_) : fallback;
}

std::optional<std::size_t> Value::choice(std::string_view what, NameList names) const {
    if (!expect(is_text(), "a name in quotes")) {
        return std::nullopt;
    }
    const std::optional<std::size_t> index = find_name(node_->text, names);
    if (!index) {
        fail(problems_->full() ? "" : unknown_name(what, node_->text, names));
    }
    return index;
}

void Value::fail(std::string cause) const {
    problems_->add(origin(), std::move(cause));
}

void Value::fail_with(std::initializer_list<Value> others, std::string cause) const {
    const Node* latest = nullptr;
    find_latest(node_, latest);
    for (const Value& other : others) {
        find_latest(other.node_, latest);
    }
    problems_->add(latest != nullptr ? origin_of(*latest) : origin(), std::move(cause));
}

bool Value::expect(bool matches, std::string_view wanted) const {
    if (node_ == nullptr) {
        return false;
    }
    if (!matches) {
        fail(fmt::format("{} must be {}, not {}", in_quotes(key()), wanted, describe(*node_)));
        skip();
    }
    return matches;
}

bool Value::expect_table() const {
    return expect(is_table(), "a table");
}

void Value::skip() const {
    if (node_ != nullptr) {
        node_->skipped = true;
    }
}

void Value::report_unread() const {
    if (node_ != nullptr) {
        report_unread_under(*node_, *problems_);
    }
}

Value first_past(std::vector<Value> values, std::size_t most) {
    std::ranges::stable_sort(values, {}, &Value::layer);
    return values.at(most);
}

} // namespace carom::data
