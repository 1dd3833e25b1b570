#include "engine/ecs/compare.hpp"
#include "engine/inspect/what_if.hpp"
#include "tests/engine/inspect/orchard.hpp"

#include <doctest/doctest.h>

#include <map>

namespace carom::inspect {
namespace {

using test::Apple;
using test::Orchard;
using test::run_ticks;

void go_to(InspectedWorld& subject, Moment moment) {
    subject.seek(moment);
    subject.finish();
}

TEST_CASE("any game rewinds to the world as it was before each step, with the changes that the game made") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    std::map<Moment, std::uint64_t> hashes;
    for (int step = 0; step < 70; ++step) {
        if (step % 7 == 0) {
            orchard.world.spawn(Apple{.height = static_cast<float>(step)});
        }
        hashes[subject.moment()] = ecs::hash(orchard.world);
        subject.step_forward();
        subject.finish();
    }
    hashes[subject.moment()] = ecs::hash(orchard.world);
    REQUIRE(subject.moment() == Moment{Tick{23}, 1});
    REQUIRE(!orchard.world.alive(orchard.apple));
    for (const auto& [moment, hash] : hashes) {
        go_to(subject, moment);
        CHECK(ecs::hash(orchard.world) == hash);
    }
}

TEST_CASE("stepping in the past follows what happened, and resuming there replaces it") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    run_ticks(subject, 2);
    orchard.world.get<Apple>(orchard.apple).height = 500;
    run_ticks(subject, 3);
    go_to(subject, {Tick{1}, 1});
    CHECK(orchard.height() == 99.5F);
    subject.tick();
    CHECK(subject.moment() == Moment{Tick{1}, 1});

    subject.tick_forward();
    subject.finish();
    CHECK(orchard.height() == 500);
    CHECK(subject.history().last_moment() == Moment{Tick{5}});

    go_to(subject, {Tick{1}, 1});
    run_ticks(subject, 1);
    CHECK(orchard.height() == 98.5F);
    CHECK(subject.history().last_moment() == Moment{Tick{2}});
}

TEST_CASE("only the latest ticks are kept, and a seek stops at either end of them") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan, {.kept = Ticks{4}});
    run_ticks(subject, 10);
    go_to(subject, {Tick{-3}});
    CHECK(subject.moment() == Moment{Tick{6}});
    CHECK(orchard.height() == 89.5F);
    CHECK(subject.changes().empty());
    go_to(subject, {Tick{99}, 99});
    CHECK(subject.moment() == Moment{Tick{10}});
}

TEST_CASE("a real edited within a tick is part of the past from then on, and a bad one changes nothing") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    run_ticks(subject, 4);
    go_to(subject, {Tick{1}, 1});
    subject.set({orchard.apple, "Apple", "height"}, "tall");
    subject.finish();
    CHECK(subject.notice() == "Refused: 'tall' is not a number that fits");
    CHECK(subject.history().last_moment() == Moment{Tick{4}});

    subject.set({orchard.apple, "Apple", "speed"}, "-2.25");
    CHECK(orchard.world.get<Apple>(orchard.apple).speed == 1);
    subject.finish();
    CHECK(subject.notice().empty());
    CHECK(subject.history().last_moment() == Moment{Tick{1}, 1});
    run_ticks(subject, 2);
    go_to(subject, {Tick{1}, 2});
    CHECK(orchard.height() == 101.75F);
    const StepChanges& fall = subject.changes().back();
    CHECK(fall.step == "fall");
    CHECK(fall.changes.at(0).after == "101.75");
}

TEST_CASE("components come and go from the inspector, and rewinding undoes it") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    run_ticks(subject, 1);
    subject.add_component(orchard.apple, "Ripe");
    subject.finish();
    CHECK(subject.label(orchard.apple) == "0v1 Apple+Ripe");
    subject.remove_component(orchard.apple, "Apple");
    subject.finish();
    CHECK(subject.label(orchard.apple) == "0v1 Ripe");
    subject.destroy(orchard.apple);
    subject.finish();
    CHECK(subject.label(orchard.apple) == "0v1 (gone)");
    go_to(subject, {});
    CHECK(subject.label(orchard.apple) == "0v1 Apple");
}

TEST_CASE("a swap holds from its tick on, and is refused within one") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    run_ticks(subject, 1);
    subject.reorder(orchard.plan.swapped("pull", "fall"));
    subject.finish();
    run_ticks(subject, 1);
    CHECK(orchard.height() == 99);
    go_to(subject, {Tick{0}, 1});
    CHECK(subject.plan().runs_before("pull", "fall"));

    go_to(subject, {Tick{1}, 1});
    subject.restore_order();
    subject.finish();
    CHECK(subject.notice().starts_with("Refused: time is stopped in the middle of a tick"));
    CHECK(subject.plan().runs_before("fall", "pull"));
}

TEST_CASE("a breakpoint compares reals as numbers, forwards and backwards, whoever changed them") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    subject.breakpoints.push_back({Query::parse("apple.height < -1.5", subject.vocabulary())});
    run_ticks(subject, 3);
    CHECK(!subject.paused());
    orchard.world.get<Apple>(orchard.apple).height = -2;
    subject.tick();
    REQUIRE(subject.paused());
    CHECK(subject.moment() == Moment{Tick{3}});
    CHECK(subject.notice().ends_with("by 'a change from outside the steps'."));

    subject.run_back({Query::parse("Apple.speed >= 1", subject.vocabulary())});
    subject.finish();
    CHECK(subject.moment() == Moment{Tick{1}, 1});
}

TEST_CASE("What if finds the latest tick that an edge decides, and shows it in both orders") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    run_ticks(subject, 90);
    REQUIRE(!orchard.world.alive(orchard.apple));
    WhatIf panel;
    panel.compare_the_past(subject);
    REQUIRE(panel.sides() != nullptr);
    CHECK(!ecs::diff(panel.sides()->first.world, panel.sides()->second.world).empty());
    panel.go_to(0);
    CHECK(panel.sides()->first.world.get<Apple>(orchard.apple).height < 20);
}

TEST_CASE("the profile has each step of each tick, and its trace is in Chrome's format") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    run_ticks(subject, 5);
    const schedule::Profile& profile = subject.history().profile();
    CHECK(profile.microseconds().size() == 5);
    CHECK(profile.figures().worst >= profile.figures().mean);
    const std::string trace = profile.chrome_trace(orchard.plan);
    CHECK(trace.starts_with(
        "{\"traceEvents\":[\n{\"name\":\"tick\",\"ph\":\"X\",\"pid\":1,\"tid\":1,\"ts\":0.000,"));
    CHECK(std::ranges::count(trace, 'X') == 5 * 4);
}

TEST_CASE("a watch on a real breaks after the step that changed it, and its plot is up to date there") {
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    run_ticks(subject, 2);
    subject.watch({orchard.apple, "Apple", "height"});
    const auto plot = [&] { return subject.watches().at(0).plot(orchard.world, subject.moment()); };
    CHECK(plot() == std::vector<float>{100, 99.5, 98.5});

    subject.watches().at(0).breaks = true;
    subject.tick();
    CHECK(subject.paused());
    CHECK(subject.moment() == Moment{Tick{2}, 2});
    CHECK(subject.notice() ==
          "Stopped at '0v1 Apple.height changes', for 0v1 Apple, which became 97 in fall.");
    CHECK(plot() == std::vector<float>{100, 99.5, 98.5, 97});

    orchard.world.get<Apple>(orchard.apple).height = std::numeric_limits<float>::infinity();
    CHECK(plot() == std::vector<float>{100, 99.5, 98.5});
}

} // namespace
} // namespace carom::inspect
