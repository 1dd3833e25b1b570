#include "engine/inspect/step_details.hpp"
#include "game/debug/inspected_session.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/model/resources.hpp"
#include "tests/engine/inspect/reader.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom::debug {
namespace {

using doctest::Contains;
using test::PanelReader;

TEST_CASE("the schedule panel shows what a step wrote before it was opened, beside what it declares") {
    Session session = test::session_from(test::skirmish);
    DebugState state;
    InspectedSession subject(state);
    const PanelReader reader;
    inspect::StepDetails details(standard_plan()->id("move"));
    const auto observed = [&] {
        state.look_at(session);
        const std::string words = PanelReader::read("Schedule", [&] { details.draw(subject); });
        CHECK(words.find("not declared") == std::string::npos);
        const std::size_t row = words.find("Writes");
        const std::string line = words.substr(row, words.find('\n', row) - row);
        return doctest::String(line.substr(line.find('|', line.find('|') + 1)).c_str());
    };
    test::play(session, "wait");
    CHECK(observed() != Contains("Body"));
    test::play(session, "move s");
    CHECK(observed() == Contains("Body"));
    session.seek({Tick{12}});
    CHECK(observed() != Contains("Body"));
}

TEST_CASE("a watch's plot reaches the present value when time stops within a tick, and after an edit") {
    Session session = test::session_from(test::skirmish);
    const Entity hero = session.world().resource<Party>().hero;
    DebugState state;
    InspectedSession subject(state);
    subject.watch({hero, "Body", "tile.y"});
    const PanelReader reader;
    const auto plot = [&] {
        state.look_at(session);
        return doctest::String(PanelReader::read("Watches", [&] { watches_panel().draw(state); }).c_str());
    };
    test::play(session, "wait");
    SUBCASE("within a tick") {
        test::play(session, "move s");
        session.seek({Tick{12}, 5});
    }
    SUBCASE("after an edit") {
        subject.set({hero, "Body", "tile.y"}, "2");
        state.finish(session);
    }
    CHECK(plot() == Contains("Body.tile.y = 2"));
    CHECK(plot() == Contains("1 to 2, over 12 ticks"));
}

} // namespace
} // namespace carom::debug
