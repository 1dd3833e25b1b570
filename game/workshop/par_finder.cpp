#include "game/workshop/par_finder.hpp"

#include "game/scenario/scenario_run.hpp"
#include "game/workshop/room_play.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom {

void ParFinder::follow(const Sources& sources, const std::shared_ptr<const Content>& content,
                       const RoomDraft& draft) {
    if (draft == draft_ && content == content_) {
        return;
    }
    draft_ = draft;
    content_ = content;
    solver_.reset();
    result_ = {};
    solution_.reset();
    error_.clear();
    if (draft.use != RoomUse::puzzle || fault_of(draft, *content)) {
        return;
    }
    try {
        puzzle_ = puzzle_scenario(sources, content, draft);
        const Simulation start = puzzle_start(*puzzle_);
        if (puzzle_->solution.empty() && !puzzle_->inputs.empty() &&
            meets_expectations(*puzzle_, start, start.events())) {
            error_ = "Its own inputs meet its expectations, so there is nothing to solve.";
            return;
        }
        try_known_words();
        solver_.emplace(*puzzle_, limits_);
    } catch (const data::BadInput& error) {
        error_ = error.what();
    }
}

void ParFinder::suggest(std::vector<std::string> words) {
    known_words_ = std::move(words);
    content_.reset();
}

void ParFinder::try_known_words() {
    puzzle_->solution.clear();
    std::size_t inputs = 0;
    try {
        for (const std::string& words : known_words_) {
            const TypedInput typed = parse_input(words, *content_);
            puzzle_->solution.push_back({.words = words, .input = typed.input, .times = typed.times});
            inputs += static_cast<std::size_t>(typed.times);
        }
    } catch (const data::BadInput&) {
        // They name something that the content no longer has.
        puzzle_->solution.clear();
    }
    if (const std::optional<Answer> answer = written_answer(*puzzle_)) {
        solution_ = {answer->inputs.size() == inputs ? known_words_ : words_of(*answer)};
        solution_turns_ = answer->turns;
    }
}

void ParFinder::advance() {
    if (!solver_) {
        return;
    }
    const bool goes_on = solver_->advance();
    result_ = solver_->result();
    if (!goes_on) {
        solver_.reset();
        if (result_.end == SearchResult::End::solved) {
            // A solution that cannot be bettered stays in its author's words.
            const bool best = solution_ && solution_turns_ == result_.shortest.turns;
            known_words_ = best ? solution_->words : words_of(result_.shortest);
            solution_ = {known_words_, result_.shortest.turns};
        }
    }
}

std::vector<std::string> ParFinder::words_of(const Answer& answer) const {
    std::vector<std::string> words;
    words.reserve(answer.inputs.size());
    for (const Input& input : answer.inputs) {
        words.push_back(to_words(input, *content_));
    }
    return words;
}

std::string ParFinder::report() const {
    if (!error_.empty()) {
        return error_;
    }
    if (solution_ && solution_->par) {
        return fmt::format("Par {}: {}.", *solution_->par, fmt::join(solution_->words, "; "));
    }
    if (!searching() && result_.end == SearchResult::End::no_solution) {
        return "Nothing solves this puzzle.";
    }
    const std::string state =
        searching() ? fmt::format("Solving, at {} positions", result_.positions) : "The solver gave up";
    const int least = result_.turns_ruled_out + 1;
    return solution_ ? fmt::format("{}. Par is from {} to {}.", state, least, solution_turns_)
                     : fmt::format("{}. Par is at least {}. Play it and solve it, to shorten the search.",
                                   state, least);
}

} // namespace carom
