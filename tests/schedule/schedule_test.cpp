#include "schedule/prove.hpp"
#include "schedule/schedule.hpp"
#include "tests/schedule/sample_steps.hpp"

#include <doctest/doctest.h>

#include <set>

namespace carom::schedule {
namespace {

using namespace sample;
using ecs::Res;
using ecs::Scope;

void idle() {}
void queries_place(ecs::Query<const Place>) {}
void reads_log(Res<const Log>) {}
void appends_log(Scope<ecs::Appends<Log>>) {}

void doubles(ecs::Query<Place> places) {
    places.each([](ecs::Entity, Place& place) { place.value *= 2; });
}

class Adder {
public:
    using Scope = ecs::Scope<const Place>;

    explicit Adder(Scope scope) : scope_(scope) {}

    [[nodiscard]] int sum() const {
        int total = 0;
        scope_.each<Place>([&](ecs::Entity, const Place& place) { total += place.value; });
        return total;
    }

private:
    Scope scope_;
};

void sums(Adder adder, Res<Score> score) {
    score->value = adder.sum();
}

std::string order_of(const Plan& plan) {
    std::string text;
    for (const StepId step : plan.order()) {
        text += plan.name(step);
    }
    return text;
}

// a -> b -> d and a -> d, with x after a and y before d.
Plan diamond() {
    Schedule schedule;
    schedule.add("a", idle);
    schedule.add("x", idle).after("a", "ax", Convention{});
    schedule.add("y", idle);
    schedule.add("b", idle).after("a", "ab", Witness{"ab"});
    schedule.add("d", idle)
        .after("b", "bd", Witness{"bd"})
        .after("a", "ad", Witness{"ad"})
        .after("y", "yd", Convention{});
    return schedule.build();
}

template <class First, class Second>
Plan unordered_pair(First first, Second second) {
    Schedule schedule(registry());
    schedule.add("a", first);
    schedule.add("b", second);
    return schedule.build();
}

std::string verdicts(const RunWitness& run) {
    std::string text;
    for (const Proof& proof : prove(diamond(), run)) {
        text += name_of(proof.verdict).front();
    }
    return text;
}

TEST_CASE("steps run in the order of their edges, with access taken from their parameters") {
    Schedule schedule;
    schedule.add("sum", sums).after("double", "the sum is of doubled values", Witness{"sum"});
    schedule.add("double", doubles).after("spawn", "newcomers are doubled", Convention{});
    schedule.add("spawn", spawns);
    const Plan plan = schedule.build();
    const auto score_under = [](const Plan& order) {
        ecs::World world(registry());
        order.run(world);
        return world.resource<Score>().value;
    };
    CHECK(score_under(plan) == 2);
    CHECK(score_under(plan.swapped("double", "sum")) == 1);
    CHECK(plan.steps()[plan.id("sum")].reads() == std::vector<std::string>{"Place"});
    CHECK(plan.steps()[plan.id("sum")].writes() == std::vector<std::string>{"Score"});
    CHECK(plan.why("sum", "spawn") == "spawn runs before sum\n"
                                      "  spawn -> double: newcomers are doubled (convention)\n"
                                      "  double -> sum: the sum is of doubled values (witness sum)\n"
                                      "  shared data: Place\n");
}

TEST_CASE("unordered steps that contend for data are an error that names both and the data") {
    CHECK_THROWS_WITH_AS(unordered_pair(doubles, queries_place),
                         "'a' and 'b' are unordered, but contend for Place", Error);
    CHECK_THROWS_WITH_AS(unordered_pair(queries_place, spawns),
                         "'a' and 'b' are unordered, but contend for Place", Error);
    CHECK_THROWS_AS(unordered_pair(spawns, spawns), Error);
    CHECK_THROWS_AS(unordered_pair(appends_log, reads_log), Error);
    CHECK(unordered_pair(queries_place, queries_place).unordered("a", "b"));
    CHECK(unordered_pair(appends_log, appends_log).unordered("a", "b"));
    CHECK(unordered_pair(spawns, reads_score).why("a", "b") == "unordered\n");
}

TEST_CASE("an exclusive group needs no edges") {
    Schedule schedule;
    schedule.add("a", doubles);
    schedule.add("b", doubles);
    REQUIRE_THROWS_AS((void)schedule.build(), Error);
    schedule.exclusive({"a", "b"}, "one at a time");
    CHECK(schedule.build().unordered("a", "b"));
}

TEST_CASE("an edge to a missing step names both ends, a duplicate is named, and a cycle is spelt out") {
    Schedule schedule;
    schedule.add("a", idle).after("b", "first", Convention{});
    CHECK_THROWS_WITH_AS((void)schedule.build(),
                         "the edge 'b' -> 'a' names an unknown step 'b'; the steps are a", Error);
    schedule.add("b", idle).after("a", "second", Convention{});
    CHECK_THROWS_WITH_AS((void)schedule.build(), "cycle: b -> a -> b\n  b -> a: first\n  a -> b: second",
                         Error);
    schedule.add("a", idle);
    CHECK_THROWS_WITH_AS((void)schedule.build(), "the step 'a' is added twice", Error);
}

TEST_CASE("a swap breaks only its own edge if the steps can be adjacent, and copes if they cannot") {
    const Plan plan = diamond();
    REQUIRE(order_of(plan) == "axybd");
    CHECK(order_of(*plan.adjacent("a", "b")) == "yabxd");
    CHECK(order_of(plan.swapped("a", "b")) == "ybaxd");
    CHECK(plan.swapped("a", "b").broken_edges().size() == 1);
    CHECK(order_of(*plan.adjacent("b", "x")) == "aybxd");
    CHECK_FALSE(plan.adjacent("b", "a"));
    CHECK_FALSE(plan.adjacent("a", "d"));
    CHECK(order_of(plan.swapped("a", "d")) == "ybdax");
    CHECK(order_of(plan.swapped("d", "a")) == "axybd");
    CHECK_THROWS_AS((void)plan.swapped("a", "z"), Error);
}

TEST_CASE("shuffled orders are legal, varied and repeatable") {
    const Plan plan = diamond();
    std::set<std::string> orders;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CHECK(plan.shuffled(seed).broken_edges().empty());
        CHECK(order_of(plan.shuffled(seed)) == order_of(plan.shuffled(seed)));
        orders.insert(order_of(plan.shuffled(seed)));
    }
    CHECK(orders.size() > 5);
}

TEST_CASE("only a witness that its own swap makes fail an expectation is a proof") {
    const auto needs = [](const Plan& plan, const std::string& pair, Outcome otherwise) {
        return plan.runs_before(pair.substr(0, 1), pair.substr(1)) ? Outcome::passed : otherwise;
    };
    // The edges are ax, ab, bd, ad and yd; the letters are convention, proven and unproven.
    CHECK(verdicts([&](const std::string& witness, const Plan& plan) {
              return needs(plan, witness, Outcome::failed_expectation);
          }) == "cpppc");
    CHECK(verdicts([&](const std::string& witness, const Plan& plan) {
              return needs(plan, witness, Outcome::other_failure);
          }) == "cuuuc");
    CHECK(verdicts([&](const std::string&, const Plan& plan) {
              return needs(plan, "ab", Outcome::failed_expectation);
          }) == "cpuuc");
    CHECK(verdicts([](const std::string&, const Plan&) { return Outcome::passed; }) == "cuuuc");
    CHECK(verdicts([](const std::string&, const Plan&) { return Outcome::failed_expectation; }) == "cuuuc");
}

TEST_CASE("names and reasons are escaped in the DOT export") {
    Schedule schedule;
    schedule.add("a\"{}", idle);
    schedule.add("b", idle).after("a\"{}", "back\\slash", Convention{});
    CHECK(schedule.build().dot().find(R"("a\"{}" -> "b" [label="back\\slash")") != std::string::npos);
}

TEST_CASE("a step can be a lambda that captures, and its parameters still declare its access") {
    Schedule schedule(registry());
    schedule.add("bonus", [points = 7](Res<Score> score) { score->value += points; });
    const Plan plan = schedule.build();
    CHECK(plan.steps().front().writes() == std::vector<std::string>{"Score"});
    ecs::World world(registry());
    plan.run(world);
    CHECK(world.resource<Score>().value == 7);
}

} // namespace
} // namespace carom::schedule
