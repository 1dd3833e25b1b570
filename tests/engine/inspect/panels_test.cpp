#include "engine/inspect/debugger.hpp"
#include "engine/inspect/inspector.hpp"
#include "tests/engine/inspect/orchard.hpp"
#include "tests/engine/inspect/reader.hpp"

#include <doctest/doctest.h>

namespace carom::inspect {
namespace {

using doctest::Contains;
using test::Orchard;
using test::PanelReader;
using test::run_ticks;

struct Diary {
    struct Appender {
        explicit Appender(Diary& whole) : diary(&whole) {}
        Diary* diary;
    };

    int entries = 0;
};
CAROM_REFLECT(Diary, entries)

doctest::String words_of(const std::function<void()>& draw) {
    return PanelReader::read("panel", draw).c_str();
}

TEST_CASE("the panels show another game's entities, reals and changes") {
    const PanelReader reader;
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan,
                           {.label = [](const ecs::World&, ecs::Entity) { return "pippin"; }});
    run_ticks(subject, 2);
    subject.select(orchard.apple);
    subject.watch({orchard.apple, "Apple", "speed"});
    CHECK(words_of([&] { EntityList().draw(subject); }) == Contains("pippin 0v1"));
    CHECK(words_of([&] { draw_inspector(subject); }) == Contains("98.5"));
    CHECK(words_of([&] { draw_watches(subject, subject.watches()); }) == Contains("0 to 1, over 2 ticks"));
    CHECK(words_of([&] { draw_changes(subject, subject.changes()); }) == Contains("99.5 -> 98.5"));
}

TEST_CASE("an edge shows its witness, or says that none is known, and a game can add to its details") {
    const PanelReader reader;
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    ScheduleView view;
    std::string added_to;
    const auto draw = [&] {
        view.draw(subject, [&](const schedule::Edge& edge) { added_to = edge.reason; });
    };
    view.select_edge(0);
    CHECK(words_of(draw) == Contains("Witness: first_tick"));
    view.select_edge(1);
    CHECK(words_of(draw) == Contains("A convention: no witness is known."));
    CHECK(added_to == "it is picked at once");
}

TEST_CASE("a step's observed writes grow as time passes, and shrink when it goes back") {
    const PanelReader reader;
    Orchard orchard;
    InspectedWorld subject(orchard.world, orchard.plan);
    ScheduleView view;
    view.select_step(orchard.plan.id("land"));
    const auto draw = [&] { view.draw(subject); };
    CHECK(words_of(draw) == Contains("no play to look at"));
    run_ticks(subject, 5);
    CHECK(words_of(draw) == Contains("Observed in ticks 0 to 4"));
    CHECK(words_of(draw) == Contains("| Landed | nothing"));

    run_ticks(subject, 20);
    REQUIRE(!orchard.world.alive(orchard.apple));
    CHECK(words_of(draw) == Contains("| Landed | Landed"));
    CHECK(words_of(draw) == Contains("| Landed, Structure | Landed, Structure"));
    CHECK(words_of(draw) != Contains("not declared"));

    subject.seek({Tick{3}});
    subject.finish();
    CHECK(words_of(draw) == Contains("| Landed | nothing"));
}

TEST_CASE("a write behind a step's declaration is pointed out, and appending to a log is not one") {
    const ecs::Registry registry = ecs::Registry().component<test::Apple>().resource<Diary>();
    ecs::World world(registry);
    world.spawn(test::Apple{});
    schedule::Schedule steps(registry);
    steps.add("cheat", [](ecs::Query<const test::Apple> apples, ecs::Scope<ecs::Appends<Diary>> scope) {
        apples.each([](ecs::Entity, const test::Apple& apple) { const_cast<test::Apple&>(apple).speed = 1; });
        ++scope.appender<Diary>().diary->entries;
    });
    InspectedWorld subject(world, steps.build());
    run_ticks(subject, 1);
    const PanelReader reader;
    const doctest::String words = words_of([&] { StepDetails(0).draw(subject); });
    CHECK(words == Contains("| Apple, Diary"));
    CHECK(words == Contains("Written but not declared: Apple\n"));
}

TEST_CASE("the debugger opens its five windows, even on an empty world") {
    const PanelReader reader;
    Orchard orchard;
    orchard.world.clear_entities();
    Debugger debugger(orchard.world, orchard.plan);
    debugger.tick();
    words_of([&] { debugger.draw(); });
    for (const char* title : {"Entities", "Inspector", "Watches", "Schedule", "Timeline"}) {
        CHECK(ImGui::FindWindowByName(title) != nullptr);
    }
    CHECK(debugger.subject().moment() == Moment{Tick{1}});
}

} // namespace
} // namespace carom::inspect
