#include "engine/data/problems.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace carom::data {
namespace {

Problems only(Origin origin, std::string cause) {
    Problems problems;
    problems.add(std::move(origin), std::move(cause));
    return problems;
}

} // namespace

std::string to_string(const Origin& origin) {
    return origin.line > 0 ? origin.file + ":" + std::to_string(origin.line) : origin.file;
}

std::string to_string(const Problem& problem) {
    return problem.origin.file.empty() ? problem.cause : to_string(problem.origin) + ": " + problem.cause;
}

void Problems::add(Origin origin, std::string cause) {
    Problem problem{std::move(origin), std::move(cause)};
    if (full()) {
        ++dropped_;
    } else if (std::find(kept_.begin(), kept_.end(), problem) == kept_.end()) {
        kept_.push_back(std::move(problem));
    }
}

void Problems::add(const Problems& others) {
    for (const Problem& problem : others.kept_) {
        add(problem.origin, problem.cause);
    }
    dropped_ += others.dropped_;
}

std::string Problems::text() const {
    std::vector<Problem> sorted = kept_;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Problem& left, const Problem& right) {
        return std::tie(left.origin.file, left.origin.line) < std::tie(right.origin.file, right.origin.line);
    });
    std::string lines;
    for (const Problem& problem : sorted) {
        lines += lines.empty() ? "" : "\n";
        lines += to_string(problem);
    }
    if (dropped_ > 0) {
        lines += "\nand " + std::to_string(dropped_) + " more";
    }
    return lines;
}

void Problems::throw_if_any() const {
    if (!empty()) {
        throw BadInput(*this);
    }
}

BadInput::BadInput(const Problems& problems)
    : std::runtime_error(problems.text()), problems_(std::make_shared<const Problems>(problems)) {}

BadInput::BadInput(Origin origin, std::string cause) : BadInput(only(std::move(origin), std::move(cause))) {}

} // namespace carom::data
