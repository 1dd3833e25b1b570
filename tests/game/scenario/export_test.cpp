#include "engine/data/files.hpp"
#include "game/scenario/export.hpp"
#include "game/scenario/puzzle.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/workshop/room_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

constexpr std::string_view pond = R"(# A pond.
map = '''
#######
#@...n#
#######
'''
inputs = ["hit n fire=1", "WAIT 2"]
content.creature.newt = { side = "vermin", hull = 9, sprite = "creature_rat" } # ours alone

[legend]
"@" = { creature = "hero" }
n = { creature = "newt" }

[expect]
tick = 24
)";

// Checks it against the base game alone.
ExportedScenario passing_export(const Session& session) {
    ExportedScenario saved = export_scenario(session, 1, "seen");
    CAPTURE(saved.text);
    CHECK(saved.failures == "");
    const ScenarioReport report = run_scenario(test::scenario_from(saved.text));
    CHECK(report.failures() == "");
    CHECK(report.simulation.hash() == session.simulation().hash());
    return saved;
}

TEST_CASE("a game that began from a scenario is saved with that file's own map, content and inputs") {
    const Scenario source = test::scenario_from(pond);
    Session session(source.sources, source.start);
    SUBCASE("played from its start") {
        REQUIRE(!session.play(source.inputs[0].input));
        test::play(session, "wait 2");
    }
    SUBCASE("handed over as a puzzle") {
        session = Session(source.sources, puzzle_start(source));
    }
    test::play(session, "move e");
    const ExportedScenario saved = passing_export(session);
    std::string kept(pond.substr(0, pond.find("[expect]")));
    kept.insert(kept.find("]\ncontent"), ", 'move e'");
    CHECK(saved.text.find(kept) != std::string::npos);
    CHECK(!saved.has_snapshot);
}

TEST_CASE(
    "a game that its scenario's map cannot lead to is saved as a snapshot, with the scenario's content") {
    const Scenario source = test::scenario_from(pond);
    Simulation start = source.start;
    test::play(start, "hit n fire=3", source.cast);
    Session session(source.sources, start);
    test::play(session, "move e");
    const ExportedScenario saved = passing_export(session);
    CHECK(saved.has_snapshot);
    CHECK(saved.text.find("# ours alone") != std::string::npos);
}

TEST_CASE("a scenario saved from the trial of a painted arena has that arena") {
    const Content& content = *test::base_content();
    Session session = arena_session(test::base_sources(), content, blank_room(content), 1);
    test::play_bot(session, 3);
    CHECK(passing_export(session).text.find("[content.arena.painted]") != std::string::npos);
}

TEST_CASE("every solved puzzle is saved as a scenario that passes, with no snapshot") {
    const std::vector<std::string> files =
        scenario_files((data::installed_assets() / "scenarios/puzzles").string());
    REQUIRE(!files.empty());
    for (const std::string& file : files) {
        const Scenario puzzle = load_scenario(file, test::base_sources(), test::base_content());
        Session session(puzzle.sources, puzzle_start(puzzle));
        const Answer answer = written_answer(puzzle).value();
        for (const Input& input : answer.inputs) {
            REQUIRE(!session.play(input));
        }
        CHECK_MESSAGE(!passing_export(session).has_snapshot, file);
    }
}

} // namespace
} // namespace carom
