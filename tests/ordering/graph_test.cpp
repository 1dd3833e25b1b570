// The order of a tick, read from the graph as data. `precedes` asks what the edges guarantee, so these hold
// in every legal order, and not just in the one that the tie-break happens to give.

#include "game/bots/bot.hpp"
#include "game/levels/start.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/scenario/witnesses.hpp"
#include "game/turn_schedule.hpp"
#include "tests/paths.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"

#include <algorithm>
#include <set>

namespace carom {
namespace {

using schedule::Plan;
using schedule::Proof;
using schedule::Verdict;

std::string scenario_folder() {
    return test::source_dir() + "/assets/scenarios";
}

Witnesses shipped_witnesses() {
    return load_witnesses(*standard_plan(), scenario_folder(), test::base_sources(), test::base_content());
}

// Legal orders that differ from the standard one and from each other.
std::vector<std::shared_ptr<const Plan>> other_orders(std::size_t count) {
    const auto order_of = [](const Plan& plan) {
        return std::vector(plan.order().begin(), plan.order().end());
    };
    std::set seen{order_of(*standard_plan())};
    std::vector<std::shared_ptr<const Plan>> plans;
    for (std::uint64_t seed = 0; seed < 100 && plans.size() < count; ++seed) {
        if (const Plan plan = standard_plan()->shuffled(seed); seen.insert(order_of(plan)).second) {
            REQUIRE(plan.broken_edges().empty());
            plans.push_back(std::make_shared<const Plan>(plan));
        }
    }
    REQUIRE(plans.size() == count);
    return plans;
}

TEST_CASE("zaps and throws come before ai, targeting and collision") {
    const Plan plan = turn_schedule().build();
    for (const std::string_view aimed : {"item", "throw"}) {
        CAPTURE(aimed);
        CHECK(plan.precedes(aimed, "ai"));
        CHECK(plan.precedes(aimed, "targeting"));
        CHECK(plan.precedes(aimed, "collision"));
    }
    CHECK(plan.precedes("targeting", "collision"));
}

TEST_CASE("the rest of a tick runs in the order of the rule book") {
    const Plan plan = turn_schedule().build();
    constexpr std::array<std::string_view, 9> steps{"ai",        "trap",   "targeting", "fire", "projectile",
                                                    "collision", "status", "death",     "waves"};
    for (std::size_t index = 1; index < steps.size(); ++index) {
        CAPTURE(steps[index]);
        CHECK(plan.precedes(steps[index - 1], steps[index]));
    }
}

TEST_CASE("the four steps that take the hero's intent are unordered") {
    const Plan plan = turn_schedule().build();
    constexpr std::array<std::string_view, 4> steps{"move", "item", "throw", "summon"};
    for (std::size_t first = 0; first < steps.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            CHECK(plan.unordered(steps[first], steps[second]));
        }
    }
}

TEST_CASE("no edge puts throw after trap, because a throw springs its own traps") {
    CHECK_FALSE(turn_schedule().build().precedes("trap", "throw"));

    Simulation simulation = test::simulation_from(R"(
        map = "@..m"
        legend = { "@" = { creature = "hero", items = ["dagger"] }, m = { trap = "mine" } }
    )");
    test::play(simulation, "throw dagger 3,0");
    const auto sprung =
        std::ranges::find_if(simulation.events(), [](const Event& event) { return event.type() == "trap"; });
    REQUIRE(sprung != simulation.events().end());
    CHECK(sprung->step == "throw");
}

TEST_CASE("at least ten edges are proven, none is unproven, and at most a fifth are conventions") {
    const std::vector<Proof> proofs = prove_edges(*standard_plan(), shipped_witnesses());
    for (const Proof& proof : proofs) {
        CHECK_MESSAGE(proof.verdict != Verdict::unproven, proof.edge.witness, ": ", proof.cause);
    }
    CHECK(std::ranges::count(proofs, Verdict::proven, &Proof::verdict) >= 10);
    CHECK(std::ranges::count(proofs, Verdict::convention, &Proof::verdict) * 5 <= std::ssize(proofs));
}

TEST_CASE("a witness that proves nothing leaves its edge unproven") {
    const std::string name = "zap_hits_aimed_tile";
    const auto proof_with = [&](const std::string& script) {
        Witnesses witnesses;
        if (!script.empty()) {
            witnesses.emplace(name, test::scenario_from("map = '@...o'\n" + script + R"(
                [legend]
                "@" = { creature = "hero", items = ["slow", "swap"] }
                o = { creature = "orc" }
            )"));
        }
        const std::vector<Proof> proofs = prove_edges(*standard_plan(), witnesses);
        return *std::ranges::find(proofs, name, [](const Proof& proof) { return proof.edge.witness; });
    };
    const auto cause_with = [&](const std::string& script) {
        const Proof proof = proof_with(script);
        CHECK(proof.verdict == Verdict::unproven);
        return proof.cause;
    };
    const std::string zap = "inputs = ['zap slow 4,0']\n";
    REQUIRE(proof_with(zap + "expect.actors.o.statuses = ['slow']").verdict == Verdict::proven);

    // The swap changes the hash, but the witness does not look at what changed.
    CHECK(cause_with(zap + "expect.actors.o.at = [3, 0]") ==
          "the witness still passes with the two steps swapped");
    CHECK(cause_with(zap + "expect.actors.o.statuses = ['haste']") ==
          "the witness does not pass in the declared order");
    // Swapped, the hero stays at the west edge, and the move is refused.
    CHECK(cause_with("inputs = ['zap swap 4,0', 'move w']\nexpect.actors.'@'.at = [3, 0]") ==
          "swapped, the witness fails, but not on an expectation");
    CHECK(cause_with("") == "there is no scenario called zap_hits_aimed_tile.toml");
}

TEST_CASE("shuffled legal orders give every scenario the same hash") {
    const auto plans = other_orders(2);
    const std::vector<std::string> files = scenario_files(scenario_folder());
    REQUIRE(files.size() > 100);
    for (const std::string& file : files) {
        CAPTURE(file);
        const Scenario scenario = load_scenario(file, test::base_sources(), test::base_content());
        const std::uint64_t hash = run_scenario(scenario).simulation.hash();
        for (const auto& plan : plans) {
            CHECK(run_scenario(scenario, plan).simulation.hash() == hash);
        }
    }
}

TEST_CASE("shuffled legal orders keep a real run and a siege in lockstep") {
    const std::unique_ptr<Bot> bot = make_bot("random");
    std::uint64_t seed = 0;
    for (const auto& plan : other_orders(6)) {
        const RunSetup setup{++seed % 2 == 0 ? Mode::siege : Mode::run, seed};
        CAPTURE(seed);
        Simulation standard(test::base_content(), start_run(*test::base_content(), setup));
        Simulation shuffled = standard;
        shuffled.set_plan(plan);
        for (int inputs = 0; inputs < 80 && !standard.world().resource<Run>().over(); ++inputs) {
            const Input input = bot->decide(standard);
            REQUIRE_FALSE(standard.play(input));
            REQUIRE_FALSE(shuffled.play(input));
            REQUIRE(shuffled.hash() == standard.hash());
        }
        CHECK_FALSE(test::all_of_kind<event::Wounded>(standard.events()).empty());
    }
}

} // namespace
} // namespace carom
