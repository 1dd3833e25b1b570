// Keeps docs/schedule.md true. Each of its C++ examples is a piece of a file in this folder, and
// tests/ci/walk_through.sh runs its commands.

#include "engine/data/files.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/scenario/witnesses.hpp"
#include "game/turn_schedule.hpp"
#include "schedule/claims.hpp"
#include "tests/ordering/warmth.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

namespace carom {
namespace {

using schedule::Witness;

std::string source(const std::string& path) {
    return data::read_file(test::source_dir() + "/" + path);
}

std::vector<std::string> examples(const std::string& language) {
    const std::string page = source("docs/schedule.md");
    const std::string opening = "```" + language + "\n";
    std::vector<std::string> found;
    for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
        at += opening.size();
        found.push_back(page.substr(at, page.find("```", at) - at));
    }
    return found;
}

// The code without its layout, its includes and `inline`.
std::string squeezed(const std::string& code) {
    std::string text;
    std::istringstream lines(code);
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, ' ');
        text += line.starts_with("#include") ? "" : line.substr(line.starts_with("inline") ? 6 : 0);
    }
    return text;
}

TEST_CASE("each C++ example on the page about the schedule is compiled") {
    const std::string compiled =
        squeezed(source("tests/ordering/manual_test.cpp") + source("tests/ordering/aim_test.cpp") +
                 source("tests/ordering/warmth.hpp") + source("game/systems/systems.hpp"));
    REQUIRE(examples("cpp").size() >= 4);
    for (const std::string& example : examples("cpp")) {
        CHECK_MESSAGE(compiled.find(squeezed(example)) != std::string::npos, example);
    }
}

TEST_CASE("the graph answers the manual's questions") {
    const schedule::Plan plan = turn_schedule().build();
    CHECK(precedes(plan, "throw", "collision"));
    CHECK(unordered(plan, "item", "throw"));
    CHECK(plan.precedes("throw", "collision"));
    CHECK(plan.unordered("item", "throw"));
}

TEST_CASE("warmth with no edges is refused in one error that names it") {
    schedule::Schedule schedule = turn_schedule();
    schedule.add("warmth", warmth_system);
    CHECK_THROWS_WITH_AS((void)schedule.build(),
                         "'warmth' has no edges yet: `carom-lab schedule place warmth` lists where it can go",
                         schedule::Error);
}

TEST_CASE("the manual's example of a found witness is one") {
    const Scenario witness = test::scenario_from(examples("toml").at(0));
    const auto swapped = std::make_shared<const schedule::Plan>(standard_plan()->swapped("item", "ai"));
    CHECK(run_scenario(witness).passed());
    CHECK(run_scenario(witness, swapped).outcome() == schedule::Outcome::failed_expectation);
}

TEST_CASE("a witness written by hand proves an edge of a new step") {
    schedule::Schedule schedule = turn_schedule();
    schedule.add("warmth", warmth_system)
        .after("status", "warmth cannot outrun a fatal pulse", Witness{"poison_beats_warmth"});

    schedule.step("death").after("warmth", "the dead are cleared last", schedule::Convention{});

    Witnesses witnesses;
    witnesses.emplace("poison_beats_warmth", test::scenario_from(R"(
# The hero is down to 5 hull on tick 12, when 5 poison is due. Swapped, warmth makes that 6 first.
map = "@L"
inputs = ["afflict @ poison", "wait", "hit @ physical=5", "wait"]
legend = { "@" = { creature = "hero", hull = 10 }, L = { creature = "lantern" } }
expect.actors."@".alive = false
)"));
    const std::vector<schedule::Proof> proofs = prove_edges(schedule.build(), witnesses);
    const auto proof = std::ranges::find(proofs, std::string("poison_beats_warmth"),
                                         [](const schedule::Proof& each) { return each.edge.witness; });
    REQUIRE(proof != proofs.end());
    CHECK_MESSAGE(proof->verdict == schedule::Verdict::proven, proof->cause);
}

} // namespace
} // namespace carom
