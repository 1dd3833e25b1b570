// What is wrong with files that people typed. Readers collect problems and carry on, so that one run
// lists them all; each prints as `file:line: cause`.
#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace carom::data {

// A place in a file. Line 0 stands for the file as a whole.
struct Origin {
    std::string file;
    int line = 0;

    bool operator==(const Origin&) const = default;
};

struct Problem {
    Origin origin;
    std::string cause;

    bool operator==(const Problem&) const = default;
};

// `file:line`, or `file` for line 0.
std::string to_string(const Origin& origin);
// `file:line: cause`.
std::string to_string(const Problem& problem);

class Problems {
public:
    // Beyond this many, problems are counted rather than kept.
    static constexpr std::size_t most_kept = 200;

    // Adding the same problem twice keeps one.
    void add(Origin origin, std::string cause);
    void add(const Problems& others);

    [[nodiscard]] bool empty() const { return kept_.empty(); }
    [[nodiscard]] bool full() const { return kept_.size() >= most_kept; }
    [[nodiscard]] const std::vector<Problem>& list() const { return kept_; }
    // One problem a line, by file and line, with no final newline.
    [[nodiscard]] std::string text() const;

    // Throws BadInput unless empty.
    void throw_if_any() const;

private:
    std::vector<Problem> kept_;
    std::size_t dropped_ = 0;
};

// The user's input is at fault, not the program. what() is ready to show: Problems::text().
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const Problems& problems);
    BadInput(Origin origin, std::string cause);

    [[nodiscard]] const Problems& problems() const { return *problems_; }

private:
    // Shared, so that copying the exception cannot throw.
    std::shared_ptr<const Problems> problems_;
};

} // namespace carom::data
