// The fewest turns that solve a puzzle, found by playing every legal input in the real simulation, a turn at
// a time.
//
// Nothing is passed over on a guess. A line of play is dropped only if the party has fallen, or if it has
// come to a position that was met before. If the puzzle's own `solution` works, it is enough to try every
// shorter line, which spares the last and largest turn of the search.
#pragma once

#include "game/scenario/puzzle.hpp"

namespace carom {

struct SearchLimits {
    int turns = 8;
    int positions = 2'000'000; // one for each input played
};

struct SearchResult {
    enum class End : std::uint8_t { solved, no_solution, turn_limit, position_limit };

    End end = End::no_solution;
    Answer shortest;         // if it is solved
    int turns_ruled_out = 0; // no line of this many turns, or fewer, solves it
    int positions = 0;
};

// A search that is made a little at a time, so that a window can stay alive meanwhile.
class PuzzleSolver {
public:
    // `scenario` must outlive it. Throws data::BadInput if one of its `inputs` is refused.
    explicit PuzzleSolver(const Scenario& scenario, const SearchLimits& limits = {});
    ~PuzzleSolver();

    // Tries every input after one line of play. Returns false, and is not to be called again, once it has
    // ended.
    bool advance();
    // Until it has ended, only the counts mean anything.
    [[nodiscard]] const SearchResult& result() const;

private:
    class Search;
    std::unique_ptr<Search> search_;
};

// The whole search at once.
SearchResult solve_puzzle(const Scenario& scenario, const SearchLimits& limits = {});

} // namespace carom
