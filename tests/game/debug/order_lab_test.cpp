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
    inspect::WhatIf panel;
    OrderLab lab{panel};

    [[nodiscard]] std::vector<ecs::Change> differences() const {
        return ecs::diff(panel.sides()->first.world, panel.sides()->second.world);
    }

    AfterAZap() {
        test::play(session, "zap slow 4,0");
        const auto edges = standard_plan()->edges();
        const auto edge = std::ranges::find(edges, "zap_hits_aimed_tile", &schedule::Edge::witness);
        panel.choose(static_cast<std::size_t>(edge - edges.begin()));
    }
};

TEST_CASE_FIXTURE(AfterAZap,
                  "the last turn can be stepped through in both orders, and the game keeps its past") {
    const std::uint64_t hash = session.simulation().hash();
    lab.compare_last_turn(session);
    REQUIRE(panel.sides() != nullptr);
    CHECK(std::ranges::count(differences(), "Statuses", &ecs::Change::part) == 1);
    panel.go_to(1);
    CHECK(differences().empty());
    panel.go_to(9999);
    CHECK(ecs::hash(panel.sides()->first.world) == hash);
    CHECK(session.simulation().hash() == hash);
    CHECK(session.recording().chapters().back().inputs.size() == 1);
    CHECK(!session.marked());
}

TEST_CASE_FIXTURE(AfterAZap, "every edge's witness parts under the two orders") {
    for (std::size_t edge = 0; edge < standard_plan()->edges().size(); ++edge) {
        panel.choose(edge);
        lab.run_witness(session);
        REQUIRE(panel.sides() != nullptr);
        CHECK_MESSAGE(!differences().empty(), standard_plan()->edges()[edge].witness);
    }
}

TEST_CASE_FIXTURE(AfterAZap, "a search goes on a little at a time, and ends by showing what it found") {
    lab.begin_search(session);
    CHECK(panel.sides() == nullptr);
    while (lab.searching()) {
        lab.continue_search(std::chrono::milliseconds(1));
    }
    REQUIRE(panel.sides() != nullptr);
    CHECK(!differences().empty());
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
