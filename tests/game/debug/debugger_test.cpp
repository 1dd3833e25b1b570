#include "engine/platform/window.hpp"
#include "game/debug/debugger.hpp"
#include "game/debug/overlays/overlays.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/model/resources.hpp"
#include "schedule/plan.hpp"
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
    desk.finish(session);
}

std::string_view last_step(const Session& session) {
    const schedule::Plan& plan = *session.simulation().plan();
    return plan.name(plan.order()[session.moment().step - 1]);
}

// ImGui with no window, to read what panels say.
class Reader {
public:
    Reader() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {1280, 720};
        ImGui::GetIO().Fonts->Build();
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() { ImGui::DestroyContext(); }

    static std::string read(const Panel& panel, DebugState& desk) {
        std::string words;
        // A table takes a few frames to find its sizes.
        for (int frames = 0; frames < 3; ++frames) {
            ImGui::NewFrame();
            ImGui::SetNextWindowSize({1200, 700});
            ImGui::Begin(panel.title);
            ImGui::LogToBuffer();
            panel.draw(desk);
            words = ImGui::GetCurrentContext()->LogBuffer.c_str();
            ImGui::End();
            ImGui::Render();
        }
        std::erase(words, '\r'); // ImGui's line ends on Windows
        return words;
    }
};

class DebuggerScreen {
public:
    explicit DebuggerScreen(const std::string& folder)
        : debugger(window_, {.data_directory = folder, .open = true}) {
        frame();
    }

    void frame() {
        camera.set_map(20, 13);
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
    DebugState desk;
    frame(desk, session);
    const std::size_t hits = desk.chronicle.assaults().size();
    CHECK(hits > 0);
    CHECK(!desk.chronicle.searches().empty());
    CHECK(!session.simulation().trace().on);
    CHECK(!session.marked());

    play(session, "hit hero fire=3");
    frame(desk, session);
    CHECK(desk.chronicle.assaults().size() == hits + 1);
    session.seek({});
    frame(desk, session);
    CHECK(up_to(desk.chronicle.assaults(), session.moment()).empty());
}

TEST_CASE("a breakpoint stops just after the step that tripped it, and running on passes it") {
    Session session = session_from(skirmish);
    DebugState desk;
    const Entity hero = session.world().resource<Party>().hero;
    std::string words = "wait 6";
    std::string_view step = "fire";
    SUBCASE("on an event") {
        desk.breakpoints.list.push_back({BreakCondition::parse("shot", ContentNames(session.content()), {})});
    }
    SUBCASE("on a field") {
        desk.fields.watch({.entity = hero, .part = "Body", .path = "tile.y", .breaks = true});
        words = "move s";
        step = "move";
    }
    frame(desk, session);
    play(session, words);
    frame(desk, session);
    CHECK(desk.paused);
    CHECK(last_step(session) == step);
    frame(desk, session);
    CHECK(!desk.fields.changes(session).back().changes.empty());

    const Moment stopped = session.moment();
    desk.forward(Stride::tick);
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
    DebugState desk;
    desk.fields.watch({.entity = hero, .part = "Body", .path = "tile.y"});
    frame(desk, session);
    std::vector<float> wanted(13, 1);
    wanted.push_back(2);
    CHECK(desk.fields.watches().at(0).samples == wanted);

    const std::vector<StepChanges>& steps = desk.fields.changes(session);
    const auto move = std::ranges::find(steps, std::string_view("move"), &StepChanges::step);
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
    DebugState desk;
    desk.look_at(session);
    desk.click({3, 1});
    REQUIRE(desk.selected);
    desk.fields.watch({.entity = desk.selected, .part = "Health", .path = "hull"});
    desk.look_at(session);

    const Reader reader;
    std::vector<Overlay> overlays = all_overlays();
    const std::set<std::string> naming{"Entities", "Watches", "Spawn",    "Inspector", "FoeFinder",
                                       "Assault",  "Meters",  "Timeline", "History"};
    for (const Panel& panel : all_panels(overlays, "")) {
        const std::string words = Reader::read(panel, desk);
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
    const Reader reader;
    DebugState desk;
    desk.look_at(session);
    const auto says = [&](const Panel& panel, std::string_view words) {
        return Reader::read(panel, desk).find(words) != std::string::npos;
    };
    CHECK(says(foe_finder_panel(), "this lane does the most"));
    CHECK(says(timeline_panel(), "kind place"));
    for (const char* resource : {"Laws", "HeroGear", "Adjustments", "SmashedPanes"}) {
        CHECK_MESSAGE(says(inspector_panel(), resource), resource);
    }
    session.seek({Tick{1}});
    desk.look_at(session);
    CHECK(says(assault_panel(), "Routed by 1 turner"));
    CHECK(says(assault_panel(), "x2 from rule:carom"));
}

TEST_CASE("the default layout leaves room for a whole arena at twice its size") {
    const test::ScratchFolder folder;
    DebuggerScreen screen(folder.path());
    screen.frame();
    screen.frame();
    CHECK(screen.camera.scale() == 2);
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
