#include "engine/ecs/source_text.hpp"
#include "schedule/prove.hpp"
#include "schedule/schedule.hpp"
#include "schedule/world_search.hpp"

#include <doctest/doctest.h>

namespace carom::schedule::siege {
namespace {

using doctest::Contains;
using ecs::Entity;

enum class Rank : std::uint8_t { soldier, captain };
CAROM_REFLECT_ENUM(Rank, soldier, captain)

struct Guard {
    std::string name;
    float health = 100;
    std::vector<int> wounds;
    std::optional<Rank> rank;
    Entity friend_of;
};
CAROM_REFLECT(Guard, name, health, wounds, rank, friend_of)

struct Asleep {};
CAROM_REFLECT(Asleep)

struct Morale {
    int level = 5;
};
CAROM_REFLECT(Morale, level)

const ecs::Registry& registry() {
    static const auto types = ecs::Registry().component<Guard>().component<Asleep>().component<Morale>();
    return types;
}

void bleed(ecs::Query<Guard> guards) {
    guards.each([](Entity, Guard& guard) { guard.health -= guard.wounds.empty() ? 0.F : 0.01F; });
}

void bury(ecs::Query<const Guard> guards, ecs::Commands commands) {
    guards.each([&](Entity entity, const Guard& guard) {
        if (guard.health <= 0) {
            commands.destroy(entity);
        }
    });
}

// Nobody is near death in it, so only varying a field can show that `bleed` must come before `bury`.
ecs::World garrison() {
    ecs::World world(registry());
    for (int guard = 0; guard < 9; ++guard) {
        world.spawn(Guard{"Ada", 100, {guard}}, Morale{});
    }
    world.spawn(Guard{"Bo", 0.005F}, Asleep{});
    return world;
}

Plan plan_with(bool bleeds_first) {
    Schedule steps(registry());
    steps.add("bleed", bleed);
    bleeds_first ? steps.add("bury", bury).after("bleed") : steps.add("bury", bury).before("bleed");
    return steps.build();
}

bool all_alive(const ecs::World& world) {
    bool alive = true;
    world.each<Guard>([&](Entity, const Guard& guard) { alive = alive && guard.health > 0; });
    return alive;
}

TEST_CASE("a witness that the given world lacks is reached by varying fields, and shrunk to one entity") {
    const Plan plan = plan_with(true);
    REQUIRE(!find_witness(plan, plan.edges()[0], {garrison()}, {.tries = 0}));
    const auto finding = find_witness(plan, plan.edges()[0], {garrison()});
    REQUIRE(finding);
    CHECK(finding->example.ticks == 1);
    CHECK(finding->example.world.size() == 1);
    CHECK(finding->example.world.count<Morale>() == 0);
    CHECK(finding->differences.at(0).kept == "absent");
}

TEST_CASE("a rule names the edge that breaks it, and holds once that edge is turned round") {
    const Claim wrong = no_edge_breaks(plan_with(false), {garrison()}, all_alive);
    CHECK(!wrong);
    CHECK(doctest::String(wrong.account.c_str()) == Contains("bury -> bleed breaks the rule"));
    CHECK(no_edge_breaks(plan_with(true), {garrison()}, all_alive, {.tries = 500}));

    const auto never_bleeds = [](const ecs::World& before, const ecs::World& after) {
        return ecs::source_text(before) == ecs::source_text(after);
    };
    CHECK(no_edge_breaks(plan_with(true), {garrison()}, never_bleeds, {.ticks = 2, .tries = 0})
              .account.starts_with("One tick from this world"));
}

TEST_CASE("one claim reports every edge, as mattering or as not shown to") {
    Schedule steps(registry());
    steps.add("bleed", bleed);
    steps.add("bury", bury).after("bleed");
    steps.add("count", [](ecs::Query<const Guard>) {}).after("bury");
    const Claim claim = every_edge_matters(steps.build(), {garrison()}, {.ticks = 5});
    CHECK(!claim);
    CHECK(doctest::String(claim.account.c_str()) == Contains("bleed -> bury matters:"));
    CHECK(doctest::String(claim.account.c_str()) ==
          Contains("bury -> count was not shown to matter in 3006 cases"));
    CHECK(every_edge_matters(plan_with(true), {garrison()}));
}

TEST_CASE("a program's own generator takes the place of varying fields") {
    const Plan plan = plan_with(true);
    const auto dying = [](Random&) {
        ecs::World world(registry());
        world.spawn(Guard{"Cy", 0.001F, {1}});
        return world;
    };
    const auto finding = find_witness(plan, plan.edges()[0], {}, {.generate = dying});
    REQUIRE(finding);
    CHECK(doctest::String(case_text(plan, plan.edges()[0], *finding).c_str()) == Contains("\"Cy\""));
    CHECK_THROWS_AS(find_witness(plan, plan.edges()[0], {}), Error);
}

TEST_CASE("a world is written as the C++ that makes it") {
    ecs::World world(registry());
    const Entity first =
        world.spawn(Guard{.name = "A \"B\"", .health = 2, .wounds = {1, -2}, .rank = {Rank::captain}});
    CHECK(ecs::source_text(world) ==
          "const auto e0 = world.spawn(Guard{.name = \"A \\\"B\\\"\", .health = 2.0F, .wounds = {1, -2}, "
          ".rank = {Rank::captain}, .friend_of = carom::ecs::Entity{}});\n");
    const Entity second = world.spawn(Asleep{});
    world.get<Guard>(first).friend_of = second;
    CHECK(ecs::source_text(world).starts_with(
        "const auto e0 = world.spawn();\nconst auto e1 = world.spawn();\nworld.add(e0, Guard{"));
}

TEST_CASE("a bare edge is owed a witness, and a witness that names nothing is an error") {
    CHECK(prove(plan_with(true), Witnesses{}).at(0).verdict == Verdict::owed);

    Schedule steps(registry());
    steps.add("bleed", bleed).before("bury", "the dead do not linger", Witness{"last_drop"});
    steps.add("bury", bury);
    const auto last_drop = [](const Plan& plan) {
        ecs::World world(registry());
        world.spawn(Guard{"Cy", 0.001F, {1}});
        plan.run(world);
        return world.size() == 0;
    };
    CHECK(prove(steps.build(), Witnesses{{"last_drop", last_drop}}).at(0).verdict == Verdict::proven);
    CHECK_THROWS_WITH_AS(prove(steps.build(), Witnesses{{"last_dorp", last_drop}}), Contains("'last_drop'"),
                         Error);
}

TEST_CASE(
    "steps that write one component of disjoint entities do not contend, and cannot reach each other's") {
    const auto wake = [](ecs::Query<Guard, ecs::Without<Asleep>, ecs::Optional<const Morale>> guards) {
        guards.each(
            [](Entity, Guard& guard, const Morale* morale) { guard.health = morale != nullptr ? 1 : 2; });
    };
    const auto builds_beside = [&](auto other) {
        Schedule steps(registry());
        steps.add("wake", wake);
        steps.add("other", other);
        return steps.build();
    };
    const Plan plan = builds_beside([](ecs::Query<Guard, const Asleep>) {});
    CHECK_THROWS_AS(builds_beside([](ecs::Query<Guard, const Morale>) {}), Error);
    CHECK_THROWS_AS(builds_beside([](ecs::Query<Guard, const Asleep>, ecs::Scope<const Guard>) {}), Error);

    ecs::World world(registry());
    const Entity keen = world.spawn(Guard{}, Morale{});
    const Entity plain = world.spawn(Guard{});
    const Entity sleeper = world.spawn(Guard{}, Asleep{});
    plan.run(world);
    CHECK(world.get<Guard>(keen).health == 1);
    CHECK(world.get<Guard>(plain).health == 2);
    CHECK(world.get<Guard>(sleeper).health == 100);
    const ecs::Query<Guard, const Asleep> sleepers{ecs::Query<Guard, const Asleep>::Scope(world)};
    CHECK(sleepers.find<Guard>(plain) == nullptr);
    CHECK(sleepers.find<Guard>(sleeper) != nullptr);
}

TEST_CASE("a run condition holds its step back, and what it reads is contended for") {
    const auto anyone_awake = [](ecs::Scope<const Asleep, const Guard> scope) {
        return scope.count<Asleep>() < scope.count<Guard>();
    };
    Schedule steps(registry());
    steps.add("muster", [](const ecs::Commands& commands) { commands.spawn(Morale{}); }).run_if(anyone_awake);
    CHECK(steps.build().steps()[0].reads() == std::vector<std::string>{"Asleep", "Guard"});

    ecs::World world(registry());
    steps.build().run(world);
    CHECK(world.count<Morale>() == 0);
    world.spawn(Guard{});
    steps.build().run(world);
    CHECK(world.count<Morale>() == 1);
}

} // namespace
} // namespace carom::schedule::siege
