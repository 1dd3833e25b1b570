#include "game/levels/layout.hpp"
#include "game/rules/arena.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/workshop/par_finder.hpp"
#include "game/workshop/revisions.hpp"
#include "game/workshop/room_copy.hpp"
#include "game/workshop/room_play.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

const Content& stock() {
    return *test::base_content();
}

RoomDraft small_arena() {
    RoomDraft draft = blank_room(stock());
    resize(draft, 7, 4);
    paint(draft, stock(), {1, 1}, {.occupant = {"hero"}});
    paint(draft, stock(), {1, 2}, {.occupant = {"lantern"}});
    paint(draft, stock(), {5, 1}, {.ground = RoomCell::gate});
    paint(draft, stock(), {3, 1}, {.trap = "mine"});
    paint(draft, stock(), {4, 2}, {.occupant = {"orc"}});
    return draft;
}

// One dagger a turn, at two rats.
RoomDraft two_rats() {
    RoomDraft draft = blank_room(stock());
    resize(draft, 6, 4);
    draft.use = RoomUse::puzzle;
    draft.panes = RoomDraft::no_spark;
    draft.items = {"dagger", "dagger"};
    paint(draft, stock(), {1, 1}, {.occupant = {"hero"}});
    paint(draft, stock(), {2, 1}, {.ground = '~'});
    paint(draft, stock(), {2, 2}, {.ground = '~'});
    for (const Tile tile : {Tile{4, 1}, Tile{4, 2}}) {
        paint(draft, stock(), tile,
              {.occupant = {.creature = "rat", .hull = 1, .still = true, .target = true}});
    }
    return draft;
}

// Returns how many steps the search took.
int search_to_the_end(ParFinder& finder, const RoomDraft& draft) {
    finder.follow(test::base_sources(), test::base_content(), draft);
    int steps = 0;
    for (; finder.searching(); ++steps) {
        finder.advance();
    }
    return steps;
}

TEST_CASE("a stroke is undone whole, a change that changes nothing is no step, and a new one ends redoing") {
    Revisions<int> number(0);
    number.change([](int& value) { ++value; });
    number.change([](int& value) { ++value; });
    number.finish();
    number.step([](int& /*value*/) {});
    number.undo();
    CHECK(number.present() == 0);
    CHECK(!number.can_undo());
    number.redo();
    CHECK(number.present() == 2);
    number.undo();
    number.step([](int& value) { value = 7; });
    CHECK(!number.can_redo());
}

TEST_CASE("a painted arena is written as the game's own are") {
    CHECK(arena_text(stock(), small_arena(), {"den", "The \"Den\"", "Damp."}) == R"([arena.den]
name = "The \"Den\""
act = "cellars"
flavour = "Damp."
traps = { m = "mine" }
creatures = { o = "orc" }
map = '''
#######
#@.m.G#
#L..o.#
#######
'''
)");
}

TEST_CASE("every arena of the game is the same after it is opened, written and read again") {
    const data::Document files = parse_sources(test::base_sources());
    std::string copies;
    for (const ArenaDef& arena : stock().run->arenas) {
        const RoomDraft draft = draft_of(stock(), arena, files.root()["arena"][arena.id]);
        CHECK(as_saved(draft, stock()) == draft);
        CHECK(!fault_of(draft, stock()));
        copies += arena_text(stock(), draft, {"copy_" + arena.id});
    }
    const std::shared_ptr<const Content> both = test::content_with(copies);
    const data::Document written("copies", copies);
    REQUIRE(both->run->arenas.size() == 2 * stock().run->arenas.size());
    for (const ArenaDef& arena : stock().run->arenas) {
        CAPTURE(arena.id);
        const ArenaDef& copy = both->run->arenas[both->run->arenas.find("copy_" + arena.id)];
        CHECK(copy.map.cells == arena.map.cells);
        CHECK(copy.gates == arena.gates);
        CHECK(copy.spots.size() == arena.spots.size());
        CHECK(copy.traps.size() == arena.traps.size());
        CHECK(draft_of(*both, copy, written.root()["arena"][copy.id]).cells ==
              draft_of(stock(), arena, files.root()["arena"][arena.id]).cells);
    }
}

TEST_CASE("an arena is tried as it was painted, with its traps and foes, whatever the seed") {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Session session = arena_session(test::base_sources(), stock(), small_arena(), seed);
        const Arena arena(session.world());
        CHECK(arena.body_at({1, 1}) == arena.party().hero);
        CHECK(arena.trap_at({3, 1}));
        REQUIRE(arena.body_at({4, 2}));
        CHECK(arena.kind_of(arena.body_at({4, 2})).id == "orc");
        CHECK(session.marked());
    }
}

TEST_CASE("an arena's foes are flipped with it, and only a foe may wait in one") {
    const std::shared_ptr<const Content> content =
        test::content_with(arena_text(stock(), small_arena(), {"den"}));
    const Route route{.act = ActId{0}, .arena = content->run->arenas.find("den")};
    int flipped = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const FloorPlan plan = floor_plan(*content->run, route, seed, 1);
        flipped += plan.hero.x == 5 ? 1 : 0;
        CHECK(plan.creatures.at(0).tile == Tile{plan.hero.x == 5 ? 2 : 4, plan.lantern.y});
    }
    CHECK(flipped > 0);
    CHECK_THROWS_WITH(
        test::content_with("[arena.den]\nact = 'cellars'\ncreatures = { k = 'knight' }\nmap = '@LGk'"),
        doctest::Contains("'knight' is not a foe"));
}

TEST_CASE("a room says what it lacks, and has only one hero") {
    RoomDraft draft = small_arena();
    REQUIRE(!fault_of(draft, stock()));
    paint(draft, stock(), {2, 1}, {.occupant = {"hero"}});
    CHECK(draft.at({1, 1}) == RoomCell{});
    const auto fault_after = [&](std::initializer_list<Tile> walls) {
        RoomDraft walled = draft;
        for (const Tile tile : walls) {
            paint(walled, stock(), tile, {.ground = '#'});
        }
        return fault_of(walled, stock()).value_or("");
    };
    CHECK(fault_after({{2, 1}}) == "Place the hero.");
    CHECK(fault_after({{1, 2}}) == "Place the lantern.");
    CHECK(fault_after({{5, 1}}).starts_with("Place a gate"));
    CHECK(fault_after({{3, 1}, {3, 2}}).starts_with("Join up the floor"));
    draft.use = RoomUse::puzzle;
    CHECK(fault_of(draft, stock()) == "Place a foe that must die.");
}

TEST_CASE(
    "what a room's use or the content has no place for is counted and left out, and the draft keeps it") {
    RoomDraft draft = small_arena();
    draft.use = RoomUse::puzzle;
    paint(draft, stock(), {2, 2}, {.pool = "acid"});
    paint(draft, stock(), {3, 2}, {.occupant = {"a_creature_that_a_reload_took_away"}});
    CHECK(tiles_left_out(draft, stock()) == 2);
    CHECK(as_saved(draft, stock()).at({5, 1}) == RoomCell{});
    CHECK(as_saved(draft, stock()).at({2, 2}).pool == "acid");
    draft.use = RoomUse::arena;
    CHECK(as_saved(draft, stock()) == small_arena());
}

TEST_CASE("a room that grows and shrinks again stays walled in") {
    RoomDraft draft = small_arena();
    resize(draft, 9, 6);
    CHECK(draft.at({7, 4}).ground == '.');
    for (const Tile tile : {Tile{8, 4}, Tile{7, 5}, Tile{7, 0}, Tile{0, 4}}) {
        CHECK(draft.at(tile).ground == '#');
    }
    resize(draft, 7, 4);
    CHECK(draft == small_arena());
}

TEST_CASE("the solver gives a painted puzzle its par, and the file passes as a scenario and opens again") {
    ParFinder finder;
    search_to_the_end(finder, two_rats());
    CHECK(finder.report().starts_with("Par 2: throw dagger"));
    const std::optional<ParSolution> solution = finder.solution();
    REQUIRE(solution);
    const std::string text = puzzle_text(stock(), two_rats(), {"", "Two rats", "One each."}, solution);
    CHECK(text == R"(title = "Two rats"
name = "kill every rat"
hint = "One each."
map = '''
######
#@~.r#
#.~.r#
######
'''
spirits = []
orbs = 0
soul = 0
par = 2
solution = [")" + solution->words.at(0) +
                      "\", \"" + solution->words.at(1) + R"("]

[legend]
"@" = { creature = "hero", items = ["dagger", "dagger"] }
r = { creature = "rat", hull = 1, ai = "none" }

[expect.actors]
r1 = { alive = false }
r2 = { alive = false }
)");
    const Scenario puzzle = test::scenario_from(text);
    CHECK(run_scenario(puzzle).failures() == "");
    RoomDraft opened = draft_of(puzzle, text);
    opened.source = {.use = RoomUse::puzzle};
    CHECK(puzzle_text(stock(), opened, {"", "Two rats", "One each."}, solution) == text);
}

TEST_CASE("a known solution shortens the search, is bettered if it can be, and is dropped when it fails") {
    const std::vector<std::string> shortest{"throw dagger 4,1", "throw dagger 4,2"};
    ParFinder unaided;
    ParFinder finder;
    finder.suggest(shortest);
    CHECK(search_to_the_end(finder, two_rats()) < search_to_the_end(unaided, two_rats()));
    CHECK(finder.solution()->par == 2);

    finder.suggest({"wait", shortest[0], shortest[1]});
    finder.follow(test::base_sources(), test::base_content(), two_rats());
    CHECK(finder.report().ends_with("Par is from 1 to 3."));
    CHECK(!finder.solution()->par);
    search_to_the_end(finder, two_rats());
    CHECK(finder.solution()->par == 2);

    RoomDraft unarmed = two_rats();
    unarmed.items.clear();
    search_to_the_end(finder, unarmed);
    CHECK(!finder.solution());
    finder.suggest({"throw no_such_thing 4,1"});
    search_to_the_end(finder, two_rats());
    CHECK(finder.solution()->par == 2);
}

TEST_CASE("a puzzle that is too large to prove gets no par, but keeps a solution that is known") {
    ParFinder finder({.positions = 3});
    search_to_the_end(finder, two_rats());
    CHECK(finder.report().starts_with("The solver gave up"));
    CHECK(!finder.solution());
    finder.suggest({"throw dagger 4,1", "throw dagger 4,2"});
    search_to_the_end(finder, two_rats());
    const Scenario saved = test::scenario_from(puzzle_text(stock(), two_rats(), {}, finder.solution()));
    CHECK(!saved.par);
    CHECK(saved.solution.size() == 2);
}

TEST_CASE("a puzzle's goal tells apart the foes that must die from others of their kind") {
    RoomDraft draft = two_rats();
    draft.at({4, 1}).occupant.target = false;
    CHECK(test::scenario_from(puzzle_text(stock(), draft, {})).name == "kill the rat at 4,2");
}

} // namespace
} // namespace carom
