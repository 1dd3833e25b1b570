#include "game/content/load_content.hpp"
#include "game/history/save.hpp"
#include "game/model/resources.hpp"
#include "game/rules/invariants.hpp"
#include "game/scenario/export.hpp"
#include "game/scenario/scenario_run.hpp"
#include "schedule/plan.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"
#include "tests/system.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

namespace carom {
namespace {

using test::new_run;
using test::play;
using test::play_bot;
using test::session_from;
using test::skirmish;

Entity first_of(const Session& session, std::string_view kind) {
    Entity found;
    session.world().each<Creature>([&](Entity entity, const Creature& creature) {
        found = !found && session.content()[creature.kind].id == kind ? entity : found;
    });
    return found;
}

std::string refusal_to_take(Session& session, const Input& input) {
    return session.submit(input).value_or(Refusal{"accepted"}).reason;
}

void check_replays(const Session& session) {
    const Verification result = verify(unpack_replay(pack_replay(session), "test"));
    for (const Divergence& divergence : result.divergences) {
        FAIL_CHECK(divergence.text());
    }
    CHECK(result.hash == session.simulation().hash());
}

void run_to_end(Session& session) {
    while (!session.at_end()) {
        session.tick();
    }
}

Sources with_orc_hull(int hull) {
    return with_text(test::base_sources(), "extra.toml",
                     "[creature.aardvark]\nside = 'vermin'\nhull = 1\nsprite = 'creature_rat'\n"
                     "[creature.orc]\nhull = " +
                         std::to_string(hull));
}

// So that a siege in which nobody fights lasts long enough.
void fortify(Session& session) {
    const Party party = session.world().resource<Party>();
    for (const Entity member : {party.hero, party.lantern}) {
        for (const char* field : {"max_hull", "hull"}) {
            REQUIRE(!session.submit(
                EditInput{.entity = member, .component = "Health", .path = field, .value = "5000"}));
        }
    }
}

TEST_CASE("rewinding to any step and running on gives the same hashes") {
    Session session = session_from(skirmish);
    std::map<Moment, std::uint64_t> hashes;
    for (const char* words : {"wait", "move s", "wait", "zap bolt 5,2", "wait", "move n"}) {
        REQUIRE(!session.submit(parse_input(words, session.content()).input));
        do {
            session.step();
            hashes[session.moment()] = session.simulation().hash();
        } while (!session.simulation().hero_ready());
    }
    const std::uint64_t last = session.simulation().hash();
    REQUIRE(session.keyframes().count() > 0);
    REQUIRE(!session.world().resource<Meters>().rows.empty());
    REQUIRE(!session.marked());

    int visit = 0;
    for (auto entry = hashes.rbegin(); entry != hashes.rend(); ++entry) {
        session.seek(entry->first);
        REQUIRE(session.moment() == entry->first);
        REQUIRE(session.simulation().hash() == entry->second);
        if (++visit % 97 == 0) {
            run_to_end(session);
            REQUIRE(session.simulation().hash() == last);
        }
    }
    CHECK(session.marks().rewound);
    CHECK(!session.divergence());
}

TEST_CASE("an input in the past replaces the future, and a refused one does not") {
    Session session = session_from(skirmish);
    play(session, "wait 9");
    session.seek({Tick{24}});
    REQUIRE(session.previous_turn() == Moment{Tick{12}});
    CHECK(session.submit(Intent::move(Direction::n)).has_value());
    CHECK(session.last_moment() == Moment{Tick{108}});

    play(session, "move s");
    CHECK(session.last_moment() == Moment{Tick{36}});
    play(session, "wait 3");
    const std::uint64_t last = session.simulation().hash();
    session.seek({});
    session.seek({Tick{72}});
    CHECK(session.simulation().hash() == last);
    check_replays(session);
}

TEST_CASE("only accepted inputs are recorded, the fatal one too") {
    Session session = new_run(3);
    REQUIRE(session.submit(Intent::recall({0, 0})).has_value());
    CHECK(session.recording().chapters().back().inputs.empty());
    play_bot(session, 2000);
    REQUIRE(session.world().resource<Run>().phase == Phase::lost);
    CHECK(!session.marked());
    check_replays(session);
}

TEST_CASE("a replay with live edits reproduces, and the run is marked") {
    Session session = session_from(skirmish);
    const Entity orc = first_of(session, "orc");
    play(session, "wait");
    for (const EditInput& edit : std::vector<EditInput>{
             {EditKind::set, orc, "Health", "hull", "77.5"},
             {EditKind::set, orc, "Creature", "side", "undead"},
             {EditKind::add, first_of(session, "archer"), "Statuses"},
             {EditKind::set, first_of(session, "archer"), "Statuses", "stacks.size", "1"},
             {EditKind::set, first_of(session, "archer"), "Statuses", "stacks[0].ends_at", "90"},
             {EditKind::add, orc, "Armour"},
             {EditKind::remove, orc, "Mind"},
             {EditKind::add, orc, "Mind"},
             {EditKind::set, {}, "Purse", "amounts[1]", "5"},
             {EditKind::destroy, first_of(session, "knight")}}) {
        const std::uint64_t before = session.simulation().hash();
        CHECK(refusal_to_take(session, edit) == "accepted");
        CHECK(session.simulation().hash() != before);
        CHECK(!broken_invariant(session.world()));
    }
    for (const char* words :
         {"wait 2", "place 1,3 creature=rat", "shoot 1,2 9,1 runes=bounce", "afflict hero haste", "wait 2"}) {
        play(session, words);
    }
    CHECK(session.marks().edited);
    check_replays(session);
}

TEST_CASE("an edit that would break an invariant is refused with the reason, and changes nothing") {
    Session session = session_from(skirmish);
    const Entity orc = first_of(session, "orc");
    const std::uint64_t before = session.simulation().hash();
    const std::vector<std::pair<EditInput, std::string>> cases{
        {{EditKind::set, orc, "Body", "tile.y", "0"}, "floor"},
        {{EditKind::set, orc, "Body", "tile.x", "3"}, "shares its tile"},
        {{EditKind::set, orc, "Health", "hull", "plenty"}, "not a number"},
        {{EditKind::set, orc, "Creature", "kind", "dragon"}, "dragon"},
        {{EditKind::remove, orc, "Body"}, "Body"},
        {{EditKind::set, orc, "Wings", "span", "2"}, "Wings"},
        {{EditKind::set, {}, "Clock", "now", "0"}, "clock"},
        {{EditKind::destroy, Entity{99, 1}}, "not alive"}};
    for (const auto& [edit, reason] : cases) {
        const std::string refusal = refusal_to_take(session, edit);
        CHECK_MESSAGE(refusal.find(reason) != std::string::npos, refusal);
    }
    CHECK(session.simulation().hash() == before);
    CHECK(!session.marked());
}

TEST_CASE("the same tick-stamped siege inputs give the same hashes at any frame rate") {
    const auto siege = [](int ticks_a_frame) {
        Session session = new_run(5, Mode::siege);
        fortify(session);
        while (session.moment().tick < Tick{420}) {
            for (int tick = 0; tick < ticks_a_frame; ++tick) {
                if (const int now = session.moment().tick.count; now % 17 == 3) {
                    std::ignore = session.submit(Intent::move(all_directions[now % all_directions.size()]));
                }
                session.tick();
            }
        }
        return session;
    };
    const Session smooth = siege(1);
    REQUIRE(smooth.recording().chapters().back().inputs.size() > 5);
    CHECK(siege(7).simulation().hash() == smooth.simulation().hash());
    Session watched = Session::watching(smooth.recording());
    run_to_end(watched);
    CHECK(watched.simulation().hash() == smooth.simulation().hash());
    CHECK(!watched.divergence());
}

TEST_CASE("a replay has a snapshot for each arena, and can be watched and sought across them") {
    Session session = new_run(1);
    test::cheat_to_next_arena(session);
    play_bot(session, 3, "idle");
    REQUIRE(session.world().resource<Run>().arena == 2);
    REQUIRE(session.recording().chapters().size() == 2);
    check_replays(session);

    Session watched = Session::watching(unpack_replay(pack_replay(session), "test"));
    run_to_end(watched);
    CHECK(watched.simulation().hash() == session.simulation().hash());
    watched.seek({Tick{13}});
    CHECK(watched.world().resource<Run>().arena == 1);
    CHECK(!watched.marks().rewound);
    watched.seek({never});
    CHECK(watched.simulation().hash() == session.simulation().hash());
}

TEST_CASE("a divergence names its first tick and component, and play resumes at the next turn") {
    Session session = session_from(skirmish);
    play(session, "wait 2");
    play(session, "set world Purse.amounts[2] 7");
    play(session, "wait 2");
    REQUIRE(!session.reorder(standard_plan()));
    play(session, "wait 2");
    Replay replay = session.recording().replay();
    replay.chapters[0].inputs[2].input = "set world Purse.amounts[2] 8";

    const Verification result = verify(Recording(replay));
    REQUIRE(result.divergences.size() == 1);
    CHECK(result.divergences[0].text() == "diverges at tick 24, in Purse");
    CHECK(result.divergences[0].resumed_at == Tick{36});
    CHECK(result.hash == session.simulation().hash());

    Session watched = Session::watching(Recording(replay));
    while (watched.moment() < Moment{Tick{35}}) {
        watched.tick();
    }
    CHECK(watched.divergence().value().tick == Tick{24});
    CHECK(watched.world().resource<Purse>()[Resource::coin] == 8);
    watched.tick();
    CHECK(watched.world().resource<Purse>()[Resource::coin] == 7);
    run_to_end(watched);
    CHECK(watched.simulation().hash() == session.simulation().hash());

    SUBCASE("an input that is now refused is named") {
        replay.chapters[0].inputs[1].input = "move n";
        CHECK(verify(Recording(replay))
                  .divergences.at(0)
                  .text()
                  .starts_with("diverges at tick 12: 'move n' was refused"));
    }
}

TEST_CASE("reloaded content and a swapped order take effect by names, and are part of the replay") {
    Session session = session_from(skirmish);
    play(session, "wait 3");
    const Entity orc = first_of(session, "orc");
    const CreatureId old_id = session.world().get<Creature>(orc).kind;
    REQUIRE(!session.reload(with_orc_hull(55), load_content(with_orc_hull(55))));
    CHECK(session.content()[session.world().get<Creature>(orc).kind].hull == Fixed(55));
    play(session, "place 1,3 creature=aardvark");
    CHECK(session.reload(test::base_sources(), test::base_content()).value().reason.find("aardvark") !=
          std::string::npos);

    REQUIRE(!session.reorder(std::make_shared<const schedule::Plan>(standard_plan()->swapped("item", "ai"))));
    play(session, "zap bolt 6,1");
    CHECK((session.marks().reloaded && session.marks().reordered));
    check_replays(session);
    session.seek({Tick{12}});
    CHECK(session.content()[old_id].hull == (*test::base_content())[old_id].hull);
    CHECK(session.simulation().plan()->runs_before("item", "ai"));
}

TEST_CASE("keyframes stay within their budget, and rewinding works with none") {
    constexpr std::size_t budget = 400'000;
    Session session = new_run(2, Mode::siege, {.rewind_bytes = budget});
    Session frugal = new_run(2, Mode::siege, {.rewind_bytes = 0});
    for (int tick = 0; tick < 700; ++tick) {
        session.tick();
        frugal.tick();
        REQUIRE(session.keyframes().bytes() <= budget);
    }
    REQUIRE(session.keyframes().spacing() > one_turn * 4);
    REQUIRE(frugal.keyframes().count() == 0);
    session.seek({Tick{500}, 3});
    frugal.seek({Tick{500}, 3});
    CHECK(session.simulation().hash() == frugal.simulation().hash());

    // A sanitizer's allocator reports nothing, which passes.
    session.seek({Tick{480}});
    Keyframes one(budget);
    const std::size_t before = test::heap_in_use();
    one.offer(session.playhead());
    REQUIRE(one.count() == 1);
    CHECK(test::heap_in_use() <= before + one.bytes());
}

TEST_CASE("the checkpoints of an endless game stay bounded, and still catch a divergence") {
    const Simulation simulation = test::simulation_from("map = '#.#'");
    Checkpoints checkpoints = Checkpoints::of(simulation.world().registry());
    checkpoints.add(simulation.world(), Ticks{1});
    const std::string row = checkpoints.rows;
    for (std::size_t rows = 2; rows < Checkpoints::most_rows; ++rows) {
        checkpoints.rows += row;
    }
    Simulation later = simulation;
    later.tick();
    const Ticks full{Checkpoints::most_rows};
    checkpoints.add(later.world(), full);
    CHECK(checkpoints.stride == Ticks{2});
    CHECK(checkpoints.covers(full));
    CHECK(checkpoints.differences(later.world(), full).empty());
    CHECK(checkpoints.differences(simulation.world(), full) == std::vector<std::string>{"Clock"});
}

TEST_CASE("a scenario saved from a game passes, and ends as the game did") {
    const auto check = [](const Session& session, int actions) {
        ExportedScenario saved = export_scenario(session, actions, "seen");
        const ScenarioReport report = run_scenario(test::scenario_from(saved.text));
        CHECK_MESSAGE(report.passed(), report.failures());
        CHECK(saved.faithful);
        CHECK((!saved.has_snapshot || report.simulation.hash() == session.simulation().hash()));
        return saved;
    };
    SUBCASE("as a plain map and legend, where that is enough") {
        Session session = session_from(skirmish);
        play(session, "hit hero fire=5");
        play(session, "zap bolt 3,3");
        const ExportedScenario saved = check(session, 3);
        CHECK(!saved.has_snapshot);
        CHECK(saved.text.find("'hit h fire=5'") != std::string::npos);
        CHECK(saved.text.find("hull = 895") != std::string::npos);
    }
    SUBCASE("with a snapshot, from the middle of a run") {
        Session session = new_run(4);
        play_bot(session, 14);
        CHECK(check(session, 6).has_snapshot);
        check(session, 0);
    }
    SUBCASE("with the idle ticks of a siege") {
        Session session = new_run(4, Mode::siege);
        fortify(session);
        for (int tick = 0; tick < 100; ++tick) {
            if (tick % 40 == 7) {
                REQUIRE(refusal_to_take(session, Intent::wait()) == "accepted");
            }
            session.tick();
        }
        CHECK(check(session, 3).text.find("'idle 28'") != std::string::npos);
    }
}

} // namespace
} // namespace carom
