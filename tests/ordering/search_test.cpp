#include "engine/data/files.hpp"
#include "game/ordering/witness_search.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/scenario/witnesses.hpp"
#include "game/turn_schedule.hpp"
#include "schedule/claims.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace carom {
namespace {

using ordering::FoundWitness;

ordering::Rooms rooms() {
    return {test::base_sources(), test::base_content()};
}

std::optional<FoundWitness> search(const schedule::Plan& plan, std::string_view first,
                                   std::string_view second, std::uint64_t seed, int most_rooms) {
    ordering::WitnessSearch search(
        {test::base_sources(), test::base_content(), std::string(first), std::string(second)}, plan, first,
        second, seed);
    search.run([&](const schedule::Effort& effort) { return effort.tried >= most_rooms; });
    return ordering::found_witness(search, first, second);
}

// Whoever is wounded loses a point more.
void bleed_system(ecs::Query<Health> bodies) {
    bodies.each([](Entity, Health& health) {
        if (health.hull < health.max_hull && health.hull > Fixed(1)) {
            health.hull -= Fixed(1);
        }
    });
}

schedule::Plan plan_with_bleeding() {
    schedule::Schedule schedule = turn_schedule();
    schedule.add("bleed", bleed_system).after("collision", "a false convention", schedule::Convention{});
    schedule.step("shield").after("bleed", "a true one: they touch other data", schedule::Convention{});
    return schedule.build();
}

TEST_CASE(
    "prove exposes a false convention on a step that the search has never seen, and passes a true one") {
    const schedule::Plan plan = plan_with_bleeding();
    const std::vector<schedule::Proof> proofs = prove_edges(plan, {}, challenge_with(rooms(), plan, 150));
    const auto proof_of = [&](std::string_view before, std::string_view after) {
        return *std::ranges::find_if(proofs, [&](const schedule::Proof& proof) {
            return proof.edge.before == plan.id(before) && proof.edge.after == plan.id(after);
        });
    };
    CHECK(proof_of("collision", "bleed").verdict == schedule::Verdict::unproven);
    CHECK(proof_of("collision", "bleed").cause.starts_with("the convention is false: "));
    CHECK(proof_of("bleed", "shield").verdict == schedule::Verdict::convention);
}

TEST_CASE("what the search writes is a short scenario that proves the edge, and the same for the same seed") {
    const schedule::Plan& plan = *standard_plan();
    const auto swapped = std::make_shared<const schedule::Plan>(plan.swapped("item", "ai"));
    for (const std::uint64_t seed : {0U, 1U, 2U}) {
        const std::string text = search(plan, "item", "ai", seed, 2000).value_or(FoundWitness{}).text;
        CAPTURE(text);
        CHECK(std::ranges::count(text, '\n') <= 35);
        CHECK(text.starts_with("# With item before ai, "));
        CHECK(run_scenario(test::scenario_from(text)).passed());
        CHECK(run_scenario(test::scenario_from(text), swapped).outcome() ==
              schedule::Outcome::failed_expectation);
        CHECK(search(plan, "item", "ai", seed, 2000).value_or(FoundWitness{}).text == text);
    }
}

TEST_CASE("two steps that never act in one tick have no witness") {
    CHECK(!search(*standard_plan(), "item", "throw", 0, 100));
}

TEST_CASE("the test that the search prints is the one below, which compiles and passes") {
    const FoundWitness found{"item", "ai", "", R"(map = "@...o"
inputs = ["zap slow 4,0"]
legend = { "@" = { creature = "hero", items = ["slow"] }, o = { creature = "orc" } }
expect.actors.o.statuses = ["slow"]
)"};
    const std::string source = data::read_file(test::source_dir() + "/tests/ordering/search_test.cpp");
    const std::string printed = found.doctest_case(*standard_plan());
    CHECK_MESSAGE(source.find(printed) != std::string::npos, printed);
}

TEST_CASE("item runs before ai") {
    CHECK(schedule::precedes(*standard_plan(), "item", "ai"));
    const Scenario witness = test::scenario_from(R"toml(
map = "@...o"
inputs = ["zap slow 4,0"]
legend = { "@" = { creature = "hero", items = ["slow"] }, o = { creature = "orc" } }
expect.actors.o.statuses = ["slow"]
)toml");
    const ScenarioReport kept = run_scenario(witness);
    REQUIRE_MESSAGE(kept.passed(), kept.failures());
    const auto swapped = std::make_shared<const schedule::Plan>(standard_plan()->swapped("item", "ai"));
    CHECK(run_scenario(witness, swapped).outcome() == schedule::Outcome::failed_expectation);
}

} // namespace
} // namespace carom
