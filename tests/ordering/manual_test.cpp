// Keeps docs/schedule.md true. The step that it adds is compiled and proven here, and each of its other C++
// examples is a piece of a test in this folder.

#include "engine/data/files.hpp"
#include "game/scenario/witnesses.hpp"
#include "game/systems/systems.hpp"
#include "game/turn_schedule.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

namespace carom {

void warmth_system(Arena arena, ecs::Scope<Health> bodies) {
    const Party& party = arena.party();
    if (arena.living(party.hero) && arena.living(party.lantern) &&
        adjacent(arena.tile_of(party.hero), arena.tile_of(party.lantern))) {
        Health& health = bodies.get<Health>(party.hero);
        health.hull = std::min(health.max_hull, health.hull + Fixed(1));
    }
}

} // namespace carom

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

// The code without its layout and its includes.
std::string squeezed(const std::string& code) {
    std::string text;
    std::istringstream lines(code);
    for (std::string line; std::getline(lines, line);) {
        std::erase(line, ' ');
        text += line.starts_with("#include") ? "" : line;
    }
    return text;
}

TEST_CASE("each C++ example on the page about the schedule is compiled") {
    const std::string compiled =
        squeezed(source("tests/ordering/manual_test.cpp") + source("tests/ordering/aim_test.cpp") +
                 source("game/systems/systems.hpp"));
    REQUIRE(examples("cpp").size() >= 4);
    for (const std::string& example : examples("cpp")) {
        CHECK_MESSAGE(compiled.find(squeezed(example)) != std::string::npos, example);
    }
}

TEST_CASE("the graph answers the manual's questions") {
    const schedule::Plan plan = turn_schedule().build();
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

TEST_CASE("the manual's witness proves the edge that it gives warmth") {
    schedule::Schedule schedule = turn_schedule();
    schedule.add("warmth", warmth_system)
        .after("status", "warmth cannot outrun a fatal pulse", Witness{"poison_beats_warmth"});

    schedule.step("death").after("warmth", "the dead are cleared last", schedule::Convention{});

    Witnesses witnesses;
    witnesses.emplace("poison_beats_warmth", test::scenario_from(examples("toml").at(0)));
    const std::vector<schedule::Proof> proofs = prove_edges(schedule.build(), witnesses);
    const auto proof = std::ranges::find(proofs, std::string("poison_beats_warmth"),
                                         [](const schedule::Proof& each) { return each.edge.witness; });
    REQUIRE(proof != proofs.end());
    CHECK_MESSAGE(proof->verdict == schedule::Verdict::proven, proof->cause);
}

} // namespace
} // namespace carom
