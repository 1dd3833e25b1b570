// Puzzles that were written by hand, opened in the workshop and saved again.
#include "engine/data/files.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/workshop/mod_file.hpp"
#include "game/workshop/par_finder.hpp"
#include "game/workshop/room_copy.hpp"
#include "game/workshop/room_play.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

constexpr std::string_view newts = R"(# Mine.
name = 'deal with the newts'
map = '''
    #######
    #é.n.n#
    #..n..#
    #######
'''
inputs = ["hit n1 fire=1", "hit n3 fire=2"] # to soften them
waves = [{ turns = 9, foes = [{ creature = "newt", at = [1, 2] }] }]

[legend]
'é' = { creature = "hero", hull = 0x3C, shield = 3 }
n.creature = "newt" # three of them
n.armor_resist = 0

[expect.actors.n1]
hull = 8
[expect.actors.n3]
hull = 7

[content.creature.newt]
side = "vermin"
hull = 9
sprite = "creature_rat"
)";

struct OpenedPuzzle {
    explicit OpenedPuzzle(std::string_view written)
        : text(written), scenario(test::scenario_from(text)), draft(draft_of(scenario, text)) {}

    [[nodiscard]] const Content& content() const { return scenario.start.content(); }
    [[nodiscard]] std::string saved() const {
        return puzzle_text(content(), as_saved(draft, content()), {"", scenario.title, scenario.hint});
    }
    // The file, with some of its words changed.
    [[nodiscard]] std::string but(std::initializer_list<std::pair<std::string, std::string>> changes) const {
        std::string changed = text;
        for (const auto& [from, to] : changes) {
            changed.replace(changed.find(from), from.size(), to);
        }
        return changed;
    }

    std::string text;
    Scenario scenario;
    RoomDraft draft;
};

TEST_CASE(
    "every puzzle and lesson is the same to the byte when it is opened and saved, and takes a new trap") {
    std::vector<std::string> files =
        scenario_files((data::installed_assets() / "scenarios/puzzles").string());
    std::ranges::move(scenario_files((data::installed_assets() / "scenarios/tutorial").string()),
                      std::back_inserter(files));
    REQUIRE(files.size() > 5);
    for (const std::string& file : files) {
        CAPTURE(file);
        OpenedPuzzle puzzle(data::read_file(file));
        CHECK(!fault_of(puzzle.draft, puzzle.content()));
        CHECK(puzzle.saved() == puzzle.text);
        paint(puzzle.draft, puzzle.content(), {0, 0}, {.trap = "mine"});
        const OpenedPuzzle again(puzzle.saved());
        CHECK(again.draft.at({0, 0}).trap == "mine");
        CHECK(again.scenario.expectations.size() == puzzle.scenario.expectations.size());
    }
}

TEST_CASE("painting changes only its own part of a puzzle's file") {
    OpenedPuzzle puzzle(newts);
    REQUIRE(run_scenario(puzzle.scenario).failures() == "");
    REQUIRE(content_for(test::base_sources(), test::base_content(), puzzle.draft)->creatures.find("newt"));
    const auto paints = [&](Tile tile, const RoomCell& brush) {
        paint(puzzle.draft, puzzle.content(), tile, brush);
    };
    SUBCASE("ground") {
        paints({5, 2}, {.ground = '~'});
        CHECK(puzzle.saved() == puzzle.but({{"#..n..#", "#..n.~#"}}));
    }
    SUBCASE("the hero, who moves with all that the file gives them") {
        paints({2, 1}, {.occupant = {"hero"}});
        CHECK(puzzle.saved() == puzzle.but({{"#é.n", "#.én"}}));
    }
    SUBCASE("a new foe") {
        paints({5, 2}, {.occupant = {.creature = "newt", .still = true}});
        CHECK(puzzle.saved() ==
              puzzle.but({{"#..n..#", "#..n.e#"},
                          {"resist = 0\n", "resist = 0\ne = { creature = \"newt\", ai = \"none\" }\n"}}));
    }
    SUBCASE("a foe that is erased, after which inputs and expectations still mean the same creatures") {
        paints({3, 1}, {});
        const Scenario saved = test::scenario_from(puzzle.saved());
        REQUIRE(saved.inputs.size() == 1);
        CHECK(saved.inputs[0].words == "hit n2 fire=2");
        REQUIRE(saved.expectations.size() == 1);
        CHECK(saved.expectations[0].name == "n2");
    }
    SUBCASE("a trap under one of several, which keeps its overrides under a key of its own") {
        paints({5, 1}, {.trap = "mine"});
        CHECK(puzzle.saved().find("e = { creature = \"newt\", trap = \"mine\", armor_resist = 0 }") !=
              std::string::npos);
    }
    CHECK(run_scenario(test::scenario_from(puzzle.saved())).failures() == "");
}

TEST_CASE("a scenario whose inputs meet its expectations is given no solution") {
    const OpenedPuzzle puzzle(newts);
    ParFinder finder;
    finder.follow(test::base_sources(), puzzle.scenario.start.shared_content(), puzzle.draft);
    CHECK(!finder.searching());
    CHECK(finder.report().ends_with("nothing to solve."));
}

TEST_CASE("edits made by hand while a puzzle is open stay, through one save after another") {
    const test::ScratchFolder mod;
    OpenedPuzzle puzzle(newts);
    ModWriter writer{{.mod = mod.path(),
                      .path = "Scenarios/My Newts.toml",
                      .entry = "puzzle.My Newts",
                      .work = puzzle.text}};
    const auto save = [&] {
        writer.write(puzzle_file(test::base_sources(), puzzle.scenario.start.shared_content(), mod.path(),
                                 puzzle.draft, {"My Newts"}, {}, writer.last));
        return data::read_file(mod / "Scenarios/My Newts.toml");
    };
    mod.write(writer.last.path, puzzle.but({{"turns = 9", "turns = 5"}}));
    puzzle.draft.at({5, 2}).ground = '~';
    CHECK(save() == puzzle.but({{"turns = 9", "turns = 5"}, {"#..n..#", "#..n.~#"}}));
    puzzle.draft.at({5, 2}).ground = '.';
    CHECK(save() == puzzle.but({{"turns = 9", "turns = 5"}}));
}

} // namespace
} // namespace carom
