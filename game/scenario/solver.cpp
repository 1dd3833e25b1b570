#include "game/scenario/solver.hpp"

#include "engine/reflect/compare.hpp"
#include "game/scenario/legal_inputs.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/scenario/short_cut.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <unordered_set>
#include <utility>

namespace carom {
namespace {

// A line of play, as its last input and the line before it. A world is far larger, and
// playing a few turns again costs little beside trying everything that could follow them.
struct PlayLine {
    const PlayLine* before = nullptr; // none for the empty line
    Input last;

    [[nodiscard]] std::vector<Input> inputs() const {
        std::vector<Input> all;
        for (const PlayLine* line = this; line->before != nullptr; line = line->before) {
            all.push_back(line->last);
        }
        std::ranges::reverse(all);
        return all;
    }
};

} // namespace

class PuzzleSolver::Search {
public:
    using End = SearchResult::End;

    Search(const Scenario& scenario, const SearchLimits& limits)
        : scenario_(scenario), start_(puzzle_start(scenario)), here_(start_), next_(start_),
          written_(written_answer(scenario)), most_positions_(limits.positions) {
        last_turn_ = limits.turns;
        if (written_ && written_->turns <= limits.turns) {
            last_turn_ = written_->turns - 1;
        } else {
            written_.reset();
        }
        next_turn_.push_back(&lines_.emplace_back());
    }

    bool advance() {
        if (this_turn_.empty()) {
            result.turns_ruled_out = turn_++;
            if (turn_ == 2 && last_turn_ >= 2) {
                // No answer is shorter, so one that is guessed is as good as any.
                if (std::optional<Answer> guessed = answer_in_two_bends(scenario_, start_)) {
                    written_ = std::move(guessed);
                    last_turn_ = 1;
                }
            }
            if (turn_ > last_turn_ || next_turn_.empty()) {
                conclude();
                return false;
            }
            this_turn_ = std::exchange(next_turn_, {});
        }
        const std::optional<End> end = try_everything_after(*this_turn_.front());
        this_turn_.pop_front();
        result.end = end.value_or(result.end);
        return !end;
    }

    SearchResult result;

private:
    void conclude() {
        if (written_) {
            result.end = End::solved;
            result.shortest = *written_;
        } else {
            result.end = cut_short_ ? End::turn_limit : End::no_solution;
        }
    }

    // Two lines are alike if they leave the same world and stand the same with the expectations, which also
    // count past events and remember the dead.
    [[nodiscard]] std::uint64_t position_key(const Simulation& now) const {
        reflect::Hasher hasher;
        hasher.add_number(now.hash());
        for (const data::Problem& unmet : unmet_expectations(scenario_, now, now.events())) {
            hasher.add_text(unmet.cause);
        }
        return hasher.digest();
    }

    static void play_legal(Simulation& now, const Input& input) {
        if (const std::optional<Refusal> refusal = now.play(input)) {
            throw std::logic_error("a legal input was refused: " + refusal->reason);
        }
    }

    // Returns how the search ends, if it ends here.
    std::optional<End> try_everything_after(const PlayLine& line) {
        here_ = start_;
        for (const Input& input : line.inputs()) {
            play_legal(here_, input);
        }
        if (!met_.insert(position_key(here_)).second) {
            return std::nullopt;
        }
        for (const Input& input : legal_inputs(here_)) {
            if (result.positions == most_positions_) {
                return End::position_limit;
            }
            ++result.positions;
            if (!takes_a_turn(here_, input)) {
                this_turn_.push_back(&lines_.emplace_back(PlayLine{&line, input}));
                continue;
            }
            next_ = here_;
            play_legal(next_, input);
            const PuzzleVerdict verdict = judge_puzzle(scenario_, next_, next_.events());
            if (verdict == PuzzleVerdict::solved) {
                result.shortest = {PlayLine{&line, input}.inputs(), turn_};
                return End::solved;
            }
            if (verdict == PuzzleVerdict::open && turn_ == last_turn_) {
                cut_short_ = true;
            } else if (verdict == PuzzleVerdict::open) {
                next_turn_.push_back(&lines_.emplace_back(PlayLine{&line, input}));
            }
        }
        return std::nullopt;
    }

    const Scenario& scenario_;
    Simulation start_;
    // Assigning to these reuses their memory.
    Simulation here_;
    Simulation next_;
    std::optional<Answer> written_;
    int most_positions_;
    int last_turn_ = 0;
    int turn_ = 0;
    bool cut_short_ = false;
    std::deque<PlayLine> lines_;
    // The lines that are yet to be followed. An input that takes no time leaves a line in its turn.
    std::deque<const PlayLine*> this_turn_;
    std::deque<const PlayLine*> next_turn_;
    std::unordered_set<std::uint64_t> met_;
};

PuzzleSolver::PuzzleSolver(const Scenario& scenario, const SearchLimits& limits)
    : search_(std::make_unique<Search>(scenario, limits)) {}

PuzzleSolver::~PuzzleSolver() = default;

bool PuzzleSolver::advance() {
    return search_->advance();
}

const SearchResult& PuzzleSolver::result() const {
    return search_->result;
}

SearchResult solve_puzzle(const Scenario& scenario, const SearchLimits& limits) {
    PuzzleSolver solver(scenario, limits);
    while (solver.advance()) {
    }
    return solver.result();
}

} // namespace carom
