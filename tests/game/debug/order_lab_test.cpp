#include "game/debug/order_lab.hpp"
#include "game/scenario/scenario_run.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace carom::debug {
namespace {

struct AfterAZap {
    Session session = test::session_from(R"(
map = "@...o"
legend = { "@" = { creature = "hero", items = ["slow"] }, o = { creature = "orc" } }
)");
    OrderLab lab;

    AfterAZap() {
        test::play(session, "zap slow 4,0");
        const auto edges = lab.plan().edges();
        const auto edge = std::ranges::find(edges, "zap_hits_aimed_tile", &schedule::Edge::witness);
        lab.choose(static_cast<std::size_t>(edge - edges.begin()));
    }
};

TEST_CASE_FIXTURE(AfterAZap,
                  "the last turn can be stepped through in both orders, and the game keeps its past") {
    const std::uint64_t hash = session.simulation().hash();
    lab.compare_last_turn(session);
    REQUIRE_MESSAGE(lab.trial() != nullptr, lab.trouble());
    OrderLab::Comparison& trial = *lab.trial();
    CHECK(trial.now().kept().hash() == hash);
    CHECK(std::ranges::count(trial.differences(), "Statuses", &ecs::Change::part) == 1);

    trial.go_to(1);
    CHECK(trial.differences().empty());
    trial.go_to(trial.length() + 5);
    CHECK(trial.now().kept().hash() == hash);
    CHECK(session.simulation().hash() == hash);
    CHECK(session.recording().chapters().back().inputs.size() == 1);
    CHECK(!session.marked());
}

TEST_CASE_FIXTURE(AfterAZap, "every edge's witness parts under the two orders") {
    for (std::size_t edge = 0; edge < lab.plan().edges().size(); ++edge) {
        lab.choose(edge);
        lab.run_witness(session);
        REQUIRE_MESSAGE(lab.trial() != nullptr, lab.trouble());
        CHECK_MESSAGE(lab.trial()->comparison().parting.has_value(), lab.edge().witness);
    }
}

TEST_CASE_FIXTURE(AfterAZap, "a search goes on a little at a time, and ends by showing what it found") {
    lab.begin_search(session);
    CHECK(lab.trial() == nullptr);
    while (lab.searching()) {
        lab.continue_search(std::chrono::milliseconds(1));
    }
    REQUIRE(lab.trial() != nullptr);
    CHECK(!lab.trial()->differences().empty());
}

TEST_CASE_FIXTURE(AfterAZap, "a witness that is found in a scenario passes without that scenario's content") {
    lab.begin_search(test::session_from(R"(
        map = "@."
        legend."@" = { creature = "hero" }
        content.run.boons = [{ role = "foe", hull_increased = 3 }, { role = "hero", hull_increased = 3 }])"));
    while (lab.searching()) {
        lab.continue_search(std::chrono::milliseconds(1));
    }
    REQUIRE(lab.found());
    CHECK(run_scenario(test::scenario_from(lab.found()->text)).failures() == "");
}

TEST_CASE_FIXTURE(AfterAZap, "a search that is stopped early shows nothing") {
    lab.begin_search(session);
    lab.stop_search();
    lab.continue_search(std::chrono::milliseconds(1));
    CHECK(!lab.searching());
    CHECK(!lab.found());
}

} // namespace
} // namespace carom::debug
