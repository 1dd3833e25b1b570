#include "game/english/wording.hpp"
#include "game/scenario/solver.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/each_scenario.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace carom::lab {
namespace {

using End = SearchResult::End;

std::string turns_text(int turns) {
    return english::counted(Fixed(turns), "turn");
}

// Why the puzzle does not pass, or nothing if it does.
std::string fault_of(const Scenario& scenario, const SearchResult& result) {
    switch (result.end) {
    case End::no_solution:
        return "it cannot be solved: every line of play was followed to its end";
    case End::turn_limit:
        return fmt::format("not proved: nothing solves it in {}, which is the limit (see --turns)",
                           turns_text(result.turns_ruled_out));
    case End::position_limit:
        return fmt::format("not proved: the limit of {} positions was reached in turn {} (see --positions)",
                           result.positions, result.turns_ruled_out + 1);
    case End::solved:
        break;
    }
    if (scenario.par && *scenario.par != result.shortest.turns) {
        return fmt::format("its par is {}, but its shortest solution takes {}", *scenario.par,
                           turns_text(result.shortest.turns));
    }
    return {};
}

Exit solve_one(const CommonOptions& common, const Scenario& scenario, const SearchLimits& limits) {
    if (scenario.expectations.empty()) {
        throw data::BadInput({scenario.file}, "there is nothing to solve: a puzzle's goal is its [expect]");
    }
    const SearchResult result = solve_puzzle(scenario, limits);
    const bool solved = result.end == End::solved;
    std::vector<std::string> words;
    words.reserve(result.shortest.inputs.size());
    for (const Input& input : result.shortest.inputs) {
        words.push_back(to_words(input, scenario.start.content(), scenario.cast));
    }
    if (common.json) {
        print_json({{"name", scenario.name},
                    {"shortest", solved ? Json(result.shortest.turns) : Json()},
                    {"solution", solved ? Json(words) : Json()},
                    {"positions", result.positions}});
    } else if (solved) {
        print_line(fmt::format("{}: {} ({})", scenario.name, turns_text(result.shortest.turns),
                               fmt::join(words, "; ")));
    }
    const std::string fault = fault_of(scenario, result);
    if (!fault.empty()) {
        print_error(scenario.file + ": " + fault);
    }
    return fault.empty() ? Exit::fine : Exit::check_failed;
}

} // namespace

Exit solve_puzzles(const CommonOptions& common, const SolveOptions& options) {
    return for_each_scenario(common, options.files, [&](const Scenario& scenario) {
        return solve_one(common, scenario, options.limits);
    });
}

} // namespace carom::lab
