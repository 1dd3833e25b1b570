// What steps declare: their own data, the commands that they set off, and the types that they may name.
#include "schedule/schedule.hpp"
#include "tests/schedule/sample_steps.hpp"

#include <doctest/doctest.h>

#include <utility>

namespace carom::schedule {
namespace {

using namespace sample;
using ecs::Scope;
using Names = std::vector<std::string>;

// Here Log is the queue, and a command is a number to add to the Score.
class Scoring {
public:
    using Scope = ecs::Scope<Log, Score>;
    static constexpr bool cascades = true;

    explicit Scoring(Scope scope) : scope_(scope) {}

    void settle() const {
        for (const int points : std::exchange(scope_.resource<Log>().lines, {})) {
            scope_.resource<Score>().value += points;
        }
    }

private:
    Scope scope_;
};

void settle(Scoring scoring) {
    scoring.settle();
}

void queues(Scope<Place, Log> scope) {
    scope.resource<Log>().lines.push_back(3);
}

void doubles_score(Scope<const Place, Score> scope) {
    scope.resource<Score>().value *= 2;
}

void cascades(Scope<Weight>, Scoring) {}
void reads_place(Scope<const Place>) {}
void writes_place(Scope<Place>) {}
void reads_all(Scope<const ecs::AnyComponent>) {}
void writes_all(Scope<ecs::AnyComponent>) {}
void counts(Scope<const ecs::Structure>) {}

Schedule with_commands() {
    Schedule schedule(registry());
    schedule.settle_with<Log>(settle);
    return schedule;
}

Plan queue_then_double() {
    Schedule schedule = with_commands();
    schedule.add("queue", queues).then_settle();
    schedule.add("double", doubles_score).after("queue", "points are doubled", Convention{});
    schedule.add("cascade", cascades).after("double", "it comes last", Convention{});
    return schedule.build();
}

template <class First, class Second>
bool contend(First first, Second second) {
    Schedule schedule(registry());
    schedule.add("a", first);
    schedule.add("b", second).after("a", "so that it builds", Convention{});
    const Plan plan = schedule.build();
    return !conflicts(plan.steps()[0], plan.steps()[1]).empty();
}

TEST_CASE("a settle point runs straight after its step, wherever the step is moved") {
    const Plan plan = queue_then_double();
    const auto score_under = [](const Plan& order) {
        ecs::World world(registry());
        order.run(world);
        CHECK(world.resource<Log>().lines.empty());
        return world.resource<Score>().value;
    };
    CHECK(plan.order().size() == 3);
    CHECK(score_under(plan) == 6);
    CHECK(score_under(plan.swapped("queue", "double")) == 3);

    ecs::World world(registry());
    plan.run_unsettled(plan.id("queue"), world);
    CHECK(world.resource<Log>().lines.size() == 1);
}

TEST_CASE("what a step does itself is told apart from what its commands may do") {
    const Plan plan = queue_then_double();
    CHECK(plan.steps()[0].writes() == Names{"Place"});
    CHECK(plan.steps()[2].writes() == Names{"Weight"});
    CHECK(shared_data(plan.steps()[0], plan.steps()[1]) == Names{"Place"});
    CHECK(conflicts(plan.steps()[0], plan.steps()[1]) == Names{"Place", "Score"});
    CHECK(plan.why("queue", "double") == "queue runs before double\n"
                                         "  queue -> double: points are doubled (convention)\n"
                                         "  shared data: Place\n"
                                         "  queue also queues commands for the settle point after it\n");
    CHECK(plan.dot().find(R"("queue" -> "settle after queue")") != std::string::npos);
    CHECK(plan.dot().find(R"("cascade" [peripheries=2, label="cascade\nScoring"])") != std::string::npos);
}

TEST_CASE("commands contend for data like anything else") {
    Schedule settled = with_commands();
    settled.add("a", queues).then_settle();
    settled.add("b", reads_score);
    CHECK_THROWS_WITH_AS((void)settled.build(), "'a' and 'b' are unordered, but contend for Score", Error);
    CHECK(contend(cascades, reads_score));
    CHECK_FALSE(contend(cascades, reads_place));
}

TEST_CASE("commands that nothing would carry out are an error") {
    Schedule unsettled = with_commands();
    unsettled.add("a", queues);
    CHECK_THROWS_WITH_AS((void)unsettled.build(),
                         "the step 'a' may add to Log, but nothing carries them out: add then_settle()",
                         Error);
    Schedule no_settler;
    no_settler.add("a", queues).then_settle();
    CHECK_THROWS_WITH_AS((void)no_settler.build(),
                         "the step 'a' has a settle point, but settle_with() was never called", Error);
}

TEST_CASE("a step with no edges is one error, wherever it is declared") {
    Schedule schedule = with_commands();
    schedule.add("new", doubles_score);
    schedule.add("a", writes_place);
    schedule.add("b", cascades);
    schedule.add("c", cascades).after("b", "one at a time", Convention{});
    CHECK_THROWS_WITH_AS((void)schedule.build(),
                         "'new' needs edges that order it against these steps:\n"
                         "  a, for Place\n"
                         "  b, c, only for what commands may touch",
                         Error);
}

TEST_CASE("a step that was added earlier can be given more edges") {
    Schedule schedule;
    schedule.add("a", reads_place);
    schedule.add("b", writes_place);
    schedule.step("a").after("b", "it reads what b wrote", Convention{});
    CHECK(schedule.build().precedes("b", "a"));
    CHECK_THROWS_WITH_AS(schedule.step("c"), "unknown step 'c'; the steps are a, b", Error);
}

TEST_CASE("a type that is not registered is an error that says where to register it") {
    const ecs::Registry only_weight = ecs::Registry().component<Weight>();
    Schedule schedule(only_weight, "types.cpp");
    schedule.add("a", reads_place);
    CHECK_THROWS_WITH_AS((void)schedule.build(),
                         "the step 'a' uses Place, which is not registered: add component<Place>() or "
                         "resource<Place>() to types.cpp",
                         Error);
}

TEST_CASE("counting entities contends with spawning, and AnyComponent with every component") {
    CHECK(contend(counts, spawns));
    CHECK_FALSE(contend(counts, counts));
    CHECK_FALSE(contend(counts, writes_place));
    CHECK(contend(writes_all, reads_place));
    CHECK(contend(writes_place, reads_all));
    CHECK(contend(spawns, reads_all));
    CHECK_FALSE(contend(reads_all, reads_place));
    CHECK_FALSE(contend(writes_all, reads_score));
}

template <class S>
concept CountsEntities = requires(S scope) { scope.size(); } || requires(S scope) { scope.alive({}); };

TEST_CASE("only a scope that declares Structure may ask which entities are alive") {
    CHECK(CountsEntities<Scope<const ecs::Structure>>);
    CHECK_FALSE(CountsEntities<Scope<ecs::Appends<Log>>>);
}

} // namespace
} // namespace carom::schedule
