#include "game/scenario/legal_inputs.hpp"
#include "game/scenario/solver.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace carom {
namespace {

using SearchEnd = SearchResult::End;

// The hero has to walk up to the dummy, which takes two turns, and strike it in a third.
constexpr const char* short_walk = R"(
    map = '@..d'
    spirits = []
    legend."@" = { creature = "hero" }
    legend.d = { creature = "dummy", hull = 1 }
    expect.actors.d.alive = false
)";

SearchResult solve_text(const std::string& toml, const SearchLimits& limits = {}) {
    return solve_puzzle(test::scenario_from(toml), limits);
}

std::vector<std::string> words_of(const Answer& answer) {
    std::vector<std::string> words;
    words.reserve(answer.inputs.size());
    for (const Input& input : answer.inputs) {
        words.push_back(to_words(input, *test::base_content()));
    }
    return words;
}

std::vector<Scenario> shipped_puzzles() {
    std::vector<Scenario> puzzles;
    for (const std::string& file : scenario_files(test::source_dir() + "/assets/scenarios/puzzles")) {
        puzzles.push_back(load_scenario(file, test::base_sources(), test::base_content()));
    }
    return puzzles;
}

TEST_CASE("the solver finds the shortest solution, whatever the puzzle's own says") {
    const std::vector<std::string> shortest{"move e", "move e", "move e"};
    for (const std::string written :
         {"", R"(solution = ["wait", "move e", "move e", "move e"])", R"(solution = ["wait"])",
          R"(solution = ["move w"])", R"(solution = ["hit d physical=9", "wait"])"}) {
        CAPTURE(written);
        const SearchResult result = solve_text(written + short_walk);
        REQUIRE(result.end == SearchEnd::solved);
        CHECK(result.shortest.turns == 3);
        CHECK(words_of(result.shortest) == shortest);
    }
}

TEST_CASE("a search that reaches a limit gives no answer") {
    const std::string puzzle = std::string(R"(solution = ["move e", "move e", "move e"])") + short_walk;
    REQUIRE(solve_text(puzzle, {.turns = 3}).end == SearchEnd::solved);
    const SearchResult out_of_turns = solve_text(puzzle, {.turns = 2});
    CHECK(out_of_turns.end == SearchEnd::turn_limit);
    CHECK(out_of_turns.turns_ruled_out == 2);
    CHECK(solve_text(puzzle, {.positions = 3}).end == SearchEnd::position_limit);
}

TEST_CASE("a turn in which the lantern falls solves nothing") {
    const std::string puzzle = R"(
        map = '@~L~d'
        spirits = []
        inputs = ["shoot 3,0 4,0 damage=9", "shoot 3,0 2,0 damage=9 faction=horde"]
        legend."@" = { creature = "hero" }
        legend.d = { creature = "dummy", hull = 1 }
        expect.actors.d.alive = false
        legend.L = { creature = "lantern", hull = )";
    REQUIRE(solve_text(puzzle + "10 }").shortest.turns == 1);
    CHECK(solve_text(puzzle + "9 }").end == SearchEnd::no_solution);
}

TEST_CASE("an adjustment is searched together with its turn's action") {
    const SearchResult result = solve_text(R"(
        map = '''
            ~~d
            @~.
        '''
        terms = "run"
        spirits = []
        legend."@" = { creature = "hero" }
        legend.d = { creature = "dummy", hull = 1 }
        expect.actors.d.alive = false
    )");
    CHECK(result.shortest.turns == 1);
    CHECK(words_of(result.shortest) == std::vector<std::string>{"adjust place 2,1 ne", "spark e"});
}

TEST_CASE("steps in the set-up cost a solution no turns") {
    const std::string puzzle = R"(
        map = '''
            @..#
            ##.d
        '''
        terms = "run"
        panes = 0
        spirits = []
        legend."@" = { creature = "hero" }
        legend.d = { creature = "dummy", hull = 1 }
        expect.actors.d.alive = false
        expect.actors."@".at = [2, 1]
    )";
    REQUIRE(solve_text(puzzle).shortest.turns == 3);
    CHECK(solve_text("set_up = true" + puzzle).shortest.turns == 1);
}

TEST_CASE("a goal that counts events counts those of every turn") {
    const std::string puzzle = R"(
        map = '@'
        spirits = []
        terms = "run"
        legend."@" = { creature = "hero" }
        expect.events.shot = 3
    )";
    CHECK(solve_text(puzzle).shortest.turns == 3);
}

TEST_CASE("the legal inputs are of every kind that a player has") {
    const Simulation now = test::simulation_from(R"(
        map = '@.pv/'
        terms = "run"
        waves = [{ turns = 9, foes = [{ creature = "rat", at = [1, 0] }] }]
        legend."@" = { creature = "hero", items = ["gust"] }
        legend.p = { creature = "pane", facing = "ne" }
        legend.v = { creature = "vane" }
    )");
    std::set<std::string> listed;
    for (const Input& input : legal_inputs(now)) {
        listed.insert(to_words(input, now.content()));
        CHECK_FALSE(Simulation(now).submit(input));
    }
    for (const char* words : {"wait", "move e", "spark nw", "zap gust 3,0", "throw gust 1,0", "recall 3,0",
                              "summon knight 1,0 sw", "adjust place 1,0 n", "adjust move 2,0 1,0 se",
                              "adjust turn 2,0 e", "adjust turn 3,0 w", "adjust turn 4,0 e", "call_wave"}) {
        CHECK_MESSAGE(listed.contains(words), std::string(words));
    }
}

// tests/ci/puzzles.sh proves that no shorter solution exists, which is too slow for a sanitizer.
TEST_CASE("every shipped puzzle has a par, and its solution takes that many turns") {
    const std::vector<Scenario> puzzles = shipped_puzzles();
    REQUIRE(puzzles.size() >= 24);
    for (const Scenario& puzzle : puzzles) {
        CAPTURE(puzzle.file);
        const std::optional<Answer> written = written_answer(puzzle);
        REQUIRE(puzzle.par);
        REQUIRE(written);
        CHECK(written->turns == *puzzle.par);
    }
    CHECK(std::ranges::count_if(puzzles, [](const Scenario& puzzle) { return puzzle.par >= 2; }) >= 12);
}

} // namespace
} // namespace carom
