#include "engine/platform/window.hpp"
#include "game/debug/debugger.hpp"
#include "game/debug/overlays/overlays.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/model/resources.hpp"
#include "schedule/plan.hpp"
#include "tests/game/debug/debugged.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/played.hpp"

#include <SDL.h>
#include <doctest/doctest.h>
#include <imgui_internal.h>

#include <algorithm>

namespace carom::debug {
namespace {

using test::play;
using test::session_from;
using test::skirmish;

// A frame in which no panel does anything.
void frame(DebugState& desk, Session& session) {
    desk.look_at(session);
    desk.finish();
}

std::string_view last_step(const Session& session) {
    const schedule::Plan& plan = *session.simulation().plan();
    return plan.name(plan.order()[session.moment().step - 1]);
}

using Reader = test::PanelReader;

class DebuggerScreen {
public:
    explicit DebuggerScreen(const std::string& folder)
        : debugger(window_, {.data_directory = folder, .open = true}) {
        frame();
    }

    void frame() {
        camera.set_map(11, 11);
        camera.set_viewport(debugger.arena_area().value_or(window_.bounds()));
        debugger.draw(session, camera);
    }

    bool press(SDL_Keycode key, Uint16 modifiers = 0) {
        SDL_Event event{};
        event.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}};
        const bool taken = debugger.handle(event);
        frame();
        return taken;
    }

private:
    platform::Window window_{{.displayless = true}};

public:
    Session session = session_from(skirmish);
    view::Camera camera;
    Debugger debugger;
};

TEST_CASE("the debugger explains hits that landed before it was opened, and never traces the game itself") {
    Session session = session_from(skirmish);
    play(session, "wait 6");
    DebugState desk(session);
    frame(desk, session);
    const std::size_t hits = desk.chronicle.hits().size();
    CHECK(hits > 0);
    CHECK(!desk.chronicle.searches().empty());
    CHECK(!session.simulation().trace().on);
    CHECK(!session.marked());

    play(session, "hit hero fire=3");
    frame(desk, session);
    CHECK(desk.chronicle.hits().size() == hits + 1);
    session.seek({});
    frame(desk, session);
    CHECK(desk.chronicle.book().when(desk.chronicle.hits().front()) > desk.subject().now());
}

TEST_CASE("a breakpoint stops just after the step that tripped it, and running on passes it") {
    Session session = session_from(skirmish);
    DebugState desk(session);
    const Entity hero = session.world().resource<Party>().hero;
    std::string words = "wait 6";
    std::string_view step = "fire";
    SUBCASE("on an event") {
        desk.subject().breakpoints.push_back({inspect::Query::on_mark("shot")});
    }
    SUBCASE("on a field") {
        desk.subject().watch({hero, "Body", "tile.y"});
        desk.subject().watches().at(0).breaks = true;
        words = "move s";
        step = "move";
    }
    frame(desk, session);
    play(session, words);
    frame(desk, session);
    CHECK(desk.subject().paused());
    CHECK(last_step(session) == step);
    frame(desk, session);
    CHECK(!desk.subject().changes().back().changes.empty());

    const Moment stopped = session.moment();
    desk.subject().tick_forward();
    frame(desk, session);
    frame(desk, session);
    CHECK(session.moment() > stopped);
}

TEST_CASE("a watched field is plotted over its past, and a step's changes name their fields") {
    Session session = session_from(skirmish);
    const Entity hero = session.world().resource<Party>().hero;
    play(session, "wait");
    play(session, "move s");
    session.seek({Tick{13}});
    DebugState desk(session);
    desk.subject().watch({hero, "Body", "tile.y"});
    frame(desk, session);
    std::vector<float> wanted(13, 1);
    wanted.push_back(2);
    CHECK(desk.subject().watches().at(0).samples == wanted);

    const std::vector<inspect::StepChanges>& steps = desk.subject().changes();
    const auto move = std::ranges::find(steps, std::string_view("move"), &inspect::StepChanges::step);
    REQUIRE(move != steps.end());
    CHECK(std::ranges::any_of(move->changes, [&](const ecs::Change& change) {
        return change.entity == hero && change.path == "tile.y" && change.before == "1" &&
               change.after == "2";
    }));
}

TEST_CASE("a mod's text is shown in the panels as it was typed") {
    const std::string name = "%s%n {} a##b";
    Session session =
        session_from(std::string(skirmish) + "[content.spirit.archer]\nname = '" + name + "'\n");
    play(session, "wait 6");
    DebugState desk(session);
    desk.look_at(session);
    desk.click({3, 1});
    REQUIRE(desk.selected());
    desk.subject().watch({desk.selected(), "Health", "hull"});
    desk.look_at(session);

    const Reader reader;
    std::vector<Overlay> overlays = all_overlays();
    const std::set<std::string> naming{"Watches", "Spawn",  "Inspector", "FoeFinder",
                                       "Why",     "Meters", "Timeline"};
    for (const Panel& panel : all_panels(overlays, "")) {
        const std::string words = Reader::read(panel.title, [&] { panel.draw(desk); });
        CHECK_MESSAGE((words.find(name) != std::string::npos) == naming.contains(panel.title),
                      std::string(panel.title));
    }
}

TEST_CASE("the panels show a run's adjustments, lanes and multipliers, with their reasons") {
    Session session = session_from(R"(
terms = "run"
map = '''
#########
#@......#
#.......#
#A.d....#
#########
'''
[legend]
"@" = { creature = "hero" }
A = { creature = "archer" }
d = { creature = "dummy" }
)");
    play(session, "adjust place 3,1 se");
    play(session, "spark e");
    test::Debugged game(std::move(session));
    CHECK(game.read("FoeFinder") == doctest::Contains("this lane does the most"));
    for (const char* resource : {"Laws", "HeroGear", "Adjustments", "SmashedPanes"}) {
        CHECK(game.read("Inspector") == doctest::Contains(resource));
    }
    game.session.seek({Tick{1}});
    game.settle();
    CHECK(game.read("Why") == doctest::Contains("became its turner number 1"));
    CHECK(game.read("Why") == doctest::Contains("x2, the shot's multiplier"));
}

TEST_CASE("the schedule panel shows what a step wrote before it was opened, beside what it declares") {
    test::Debugged game(skirmish);
    inspect::StepDetails details(standard_plan()->id("move"));
    const auto observed = [&] {
        const std::string words =
            game.read({"Schedule", Dock::bottom, [&](DebugState& state) { details.draw(state.subject()); }})
                .c_str();
        CHECK(words.find("not declared") == std::string::npos);
        const std::size_t row = words.find("Writes");
        const std::string line = words.substr(row, words.find('\n', row) - row);
        return doctest::String(line.substr(line.find('|', line.find('|') + 1)).c_str());
    };
    game.play("wait");
    CHECK(observed() != doctest::Contains("Body"));
    game.play("move s");
    CHECK(observed() == doctest::Contains("Body"));
    game.session.seek({Tick{12}});
    CHECK(observed() != doctest::Contains("Body"));
}

TEST_CASE("a watch's plot reaches the present value when time stops within a tick, and after an edit") {
    test::Debugged game(skirmish);
    const Entity hero = game.first("hero");
    game.state.subject().watch({hero, "Body", "tile.y"});
    game.play("wait");
    SUBCASE("within a tick") {
        game.play("move s");
        game.session.seek({Tick{12}, 5});
    }
    SUBCASE("after an edit") {
        game.state.subject().set({hero, "Body", "tile.y"}, "2");
    }
    game.settle();
    CHECK(game.read("Watches") == doctest::Contains("Body.tile.y = 2"));
    CHECK(game.read("Watches") == doctest::Contains("1 to 2, over 12 ticks"));
}

TEST_CASE("the default layout leaves room for a whole arena at twice its size") {
    const test::ScratchFolder folder;
    DebuggerScreen screen(folder.path());
    screen.frame();
    screen.frame();
    CHECK(screen.camera.scale() >= 2);
    screen.debugger.toggle();
    CHECK(!screen.debugger.arena_area());
}

TEST_CASE("keys move through time, and only the debugger's own are kept from the game") {
    const test::ScratchFolder folder;
    DebuggerScreen screen(folder.path());
    CHECK(!screen.press(SDLK_w));
    CHECK(screen.press(SDLK_F6, KMOD_LCTRL));
    CHECK(screen.debugger.holds_time());
    CHECK(screen.session.moment() == Moment{Tick{12}});
    screen.press(SDLK_F5);
    screen.press(SDLK_F6, KMOD_LSHIFT);
    CHECK(screen.session.moment() == Moment{Tick{11}, 1});
    screen.press(SDLK_F5, KMOD_LCTRL);
    CHECK(screen.session.moment() == Moment{});
    screen.debugger.toggle();
    CHECK(!screen.debugger.holds_time());
    CHECK(!screen.press(SDLK_F6));
}

TEST_CASE("the layout is remembered") {
    const test::ScratchFolder folder;
    {
        DebuggerScreen first(folder.path());
        REQUIRE(first.debugger.arena_area());
        first.press(SDLK_F2);
    }
    CHECK(!DebuggerScreen(folder.path()).debugger.arena_area());
}

} // namespace
} // namespace carom::debug
