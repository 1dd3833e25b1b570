// Placing a step, claims that explain themselves, and the search for a witness, on a schedule of sums.
#include "schedule/claims.hpp"
#include "schedule/placement.hpp"
#include "schedule/prove.hpp"
#include "schedule/schedule.hpp"
#include "schedule/search.hpp"
#include "tests/engine/ecs/sample_types.hpp"

#include <doctest/doctest.h>

namespace carom::schedule {
namespace {

using namespace sample;
using ecs::Query;
using ecs::Res;

void adds(Query<Place> places) {
    places.each([](ecs::Entity, Place& place) { ++place.value; });
}

void caps(Query<Place> places) {
    places.each([](ecs::Entity, Place& place) { place.value = std::min(place.value, 90); });
}

void sums_places(Query<const Place> places, Res<Score> score) {
    places.each([&](ecs::Entity, const Place& place) { score->value += place.value; });
}

void weighs(Query<Weight>) {}

Schedule pipeline() {
    Schedule schedule(registry());
    schedule.add("add", adds);
    schedule.add("add_again", adds).after("add", "sums commute", Convention{});
    schedule.add("weigh", weighs);
    schedule.add("cap", caps).after("add_again", "nothing passes 90", Convention{});
    schedule.add("sum", sums_places).after("cap", "the score is of capped places", Witness{"capped"});
    return schedule;
}

// A case is the places to start from.
struct Places {
    using Case = std::vector<int>;

    [[nodiscard]] Case generate(Random& dice, int /*tried*/) const {
        Case values(8);
        std::ranges::generate(values, [&] { return dice.below(100); });
        return values;
    }
    [[nodiscard]] std::vector<Case> simplify(const Case& values) const {
        std::vector<Case> simpler;
        for (std::size_t index = 0; index < values.size(); ++index) {
            Case& shorter = simpler.emplace_back(values);
            shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(index));
            if (values[index] > 0) {
                --simpler.emplace_back(values)[index];
            }
        }
        return simpler;
    }
    [[nodiscard]] std::optional<Observation> observe(const Case& values, const Plan& plan) const {
        if (std::ranges::count(values, 13) > 0) {
            return std::nullopt;
        }
        ecs::World world(registry());
        for (const int value : values) {
            world.spawn(Place{value});
        }
        plan.run(world);
        return Observation{{"score", std::to_string(world.resource<Score>().value)}};
    }
};

Search<Places> searched(const Plan& plan, std::string_view first, std::string_view second) {
    Search search(Places{}, plan, first, second, 1);
    search.run([](const Effort& effort) { return effort.tried >= 200; });
    return search;
}

TEST_CASE("the search shrinks a finding to the least case that tells two orders apart") {
    const Search search = searched(pipeline().build(), "add_again", "cap");
    REQUIRE(search.finding());
    CHECK(search.effort().shrinks >= 7);
    CHECK(search.finding()->example == std::vector{89});
    CHECK(search.finding()->differences == std::vector<Difference>{{"score", "90", "91"}});
}

TEST_CASE("a search that finds nothing says how much it tried") {
    const Search search = searched(pipeline().build(), "add", "add_again");
    CHECK_FALSE(search.finding());
    CHECK(search.effort().tried == 200);
    CHECK(search.effort().playable > 100);
    CHECK(search.effort().playable < 200);
}

TEST_CASE("a difference that comes of moving one step past a third is not blamed on the swap") {
    Schedule schedule(registry());
    schedule.add("add", adds);
    schedule.add("cap", caps).after("add", "a reason", Convention{});
    schedule.add("add_again", adds).after("cap", "a reason", Convention{});
    schedule.add("sum", sums_places).after("add_again", "a reason", Convention{});
    const Plan plan = schedule.build();
    REQUIRE(Places{}.observe({95}, plan)->front().value !=
            Places{}.observe({95}, plan.swapped("add", "add_again"))->front().value);
    CHECK_FALSE(searched(plan, "add", "add_again").finding());
}

TEST_CASE("a challenge exposes the false convention and leaves the true one") {
    const Plan plan = pipeline().build();
    const auto challenge = [&](const Edge& edge) -> std::optional<std::string> {
        const Search search = searched(plan, plan.name(edge.before), plan.name(edge.after));
        return search.finding() ? std::optional(search.finding()->differences.front().name) : std::nullopt;
    };
    const std::vector<Proof> proofs =
        prove(plan, [](const std::string&, const Plan&) { return Outcome::passed; }, challenge);
    CHECK(proofs.at(0).verdict == Verdict::convention);
    CHECK(proofs.at(1).verdict == Verdict::unproven);
    CHECK(proofs.at(1).cause == "the convention is false: score");
}

TEST_CASE("each placement of a new step builds, and none of its edges can be spared") {
    Schedule unplaced = pipeline();
    unplaced.add("new", caps);
    const Graph graph = unplaced.draft();
    const std::vector<Placement> places = placements(graph, graph.id("new"));
    // It shares nothing with `weigh`, so the two sides of that are one place.
    REQUIRE(places.size() == 5);
    CHECK_FALSE(places.front().from);
    CHECK_FALSE(places.back().to);
    CHECK(places[2].from == graph.id("add_again"));
    CHECK(places[2].to == graph.id("cap"));

    for (const Placement& place : places) {
        const std::size_t edges = place.after.size() + place.before.size();
        const auto with_all_but = [&](std::size_t spared) {
            Schedule schedule = unplaced;
            std::size_t count = 0;
            for (const StepId step : place.after) {
                if (count++ != spared) {
                    schedule.step("new").after(graph.steps[step].name, "a reason", Convention{});
                }
            }
            for (const StepId step : place.before) {
                if (count++ != spared) {
                    schedule.step(graph.steps[step].name).after("new", "a reason", Convention{});
                }
            }
            return schedule.build();
        };
        CHECK_NOTHROW(with_all_but(edges));
        for (std::size_t spared = 0; spared < edges; ++spared) {
            CHECK_THROWS_AS(with_all_but(spared), Error);
        }
    }
}

TEST_CASE("the edges that a step has narrow its placements, and are not asked for again") {
    Schedule schedule = pipeline();
    schedule.add("new", caps).after("cap", "a reason", Convention{});
    const Graph graph = schedule.draft();
    const std::vector<Placement> places = placements(graph, graph.id("new"));
    REQUIRE(places.size() == 2);
    CHECK(places[0].after.empty());
    CHECK(places[0].before == std::vector{graph.id("sum")});
    CHECK(places[1].after == std::vector{graph.id("sum")});
}

TEST_CASE("a claim that fails prints the order, and the chain of edges or that there is none") {
    const Plan plan = pipeline().build();
    CHECK(precedes(plan, "add", "cap"));
    CHECK(unordered(plan, "weigh", "sum"));
    CHECK(runs_before(plan, "weigh", "sum"));

    const Claim backwards = precedes(plan, "cap", "add");
    REQUIRE_FALSE(backwards);
    const std::string printed = doctest::toString(backwards).c_str();
    CHECK(printed.find("[add], add_again, weigh, [cap], sum") != std::string::npos);
    CHECK(printed.find("add_again -> cap: nothing passes 90") != std::string::npos);

    const Claim loose = precedes(plan, "weigh", "sum");
    REQUIRE_FALSE(loose);
    CHECK(loose.account.find("weigh and sum are unordered") != std::string::npos);
}

} // namespace
} // namespace carom::schedule
