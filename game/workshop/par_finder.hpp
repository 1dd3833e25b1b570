// Keeps a search for par going on a puzzle that is being painted. It starts again whenever the room or the
// content changes, because a par holds only for those that it was found for.
//
// Once any solution is known, only shorter lines need be tried, which is hundreds of times less work. So the
// latest one is kept across changes, and is used for as long as it still works.
#pragma once

#include "game/scenario/solver.hpp"
#include "game/workshop/room_text.hpp"

namespace carom {

class ParFinder {
public:
    explicit ParFinder(const SearchLimits& limits = {}) : limits_(limits) {}

    // `draft` is as `as_saved` gives it. There is no search for an arena, or for a room with a fault.
    void follow(const Sources& sources, const std::shared_ptr<const Content>& content,
                const RoomDraft& draft);
    // Input words that may solve it, from a file or from a player. They count from the next `follow`.
    void suggest(std::vector<std::string> words);
    [[nodiscard]] const std::vector<std::string>& known_words() const { return known_words_; }

    [[nodiscard]] bool searching() const { return solver_.has_value(); }
    // Does a little of the search, if there is one.
    void advance();

    // The best that is known.
    [[nodiscard]] const std::optional<ParSolution>& solution() const { return solution_; }
    // How the search stands, as a sentence.
    [[nodiscard]] std::string report() const;

private:
    void try_known_words();
    [[nodiscard]] std::vector<std::string> words_of(const Answer& answer) const;

    SearchLimits limits_;
    RoomDraft draft_;
    std::shared_ptr<const Content> content_;
    std::vector<std::string> known_words_;

    std::optional<Scenario> puzzle_;
    std::optional<PuzzleSolver> solver_;
    SearchResult result_;
    std::optional<ParSolution> solution_;
    int solution_turns_ = 0;
    std::string error_;
};

} // namespace carom
