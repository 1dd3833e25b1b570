#include "engine/core/random.hpp"
#include "game/history/save.hpp"
#include "game/model/components.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

#include <map>

namespace carom {
namespace {

// The same inputs, under a rule that has since been corrected: the hero's spark now kills whatever it hits.
Recording with_deadly_spark(const Session& session) {
    Replay replay = unpack_replay(pack_replay(session), "test").replay();
    const std::uint32_t corrected = replay.carried.add(
        with_text(session.sources(), "corrected.toml", "[weapon.spark]\ndamage = { physical = 900 }"));
    for (Chapter& chapter : replay.chapters) {
        chapter.content = corrected;
    }
    return Recording(std::move(replay));
}

TEST_CASE("a replay whose outcome has changed is as it was recorded again at each next turn") {
    Session session = test::session_from(R"(
terms = "run"
map = '''
#######
#h...d#
#######
'''
[content.creature.dummy]
side = "vermin"
hull = 500
sprite = "creature_rat"
[legend]
h = { creature = "hero" }
d = { creature = "dummy" }
)");
    std::map<Tick, std::uint64_t> hashes;
    for (const char* words : {"wait", "spark e", "wait", "wait", "spark e", "wait", "wait"}) {
        test::play(session, words);
        hashes[session.simulation().now()] = session.simulation().hash();
    }
    REQUIRE(session.world().count<Creature>() == 2);
    const Recording corrected = with_deadly_spark(session);

    Session watched = Session::watching(corrected);
    bool dummy_died = false;
    while (!watched.at_end()) {
        watched.tick();
        dummy_died = dummy_died || watched.world().count<Creature>() == 1;
        if (hashes.contains(watched.simulation().now())) {
            CHECK(watched.simulation().hash() == hashes.at(watched.simulation().now()));
        }
    }
    CHECK(dummy_died);
    for (const auto& [tick, hash] : hashes) {
        Session sought = Session::watching(corrected);
        sought.seek({tick});
        CHECK(sought.simulation().hash() == hash);
    }

    const Verification result = verify(corrected);
    REQUIRE(result.divergences.size() == 2);
    CHECK(result.divergences[0].resumed_at == Tick{24});
    CHECK(result.divergences[1].resumed_at == Tick{60});
    CHECK(result.hash == session.simulation().hash());
}

TEST_CASE("the snapshots of turns follow a rewind, and each is the game as it then was") {
    Session session = test::session_from(test::skirmish);
    test::play(session, "wait 5");
    session.seek({Tick{24}});
    test::play(session, "move s");
    const std::uint64_t after_the_step = session.simulation().hash();
    test::play(session, "wait");
    const Recording recording = unpack_replay(pack_replay(session), "test");
    REQUIRE(recording.chapters().at(0).turns.taken.size() == 4);
    CHECK(recording.at_turn(0, 2).value().hash() == after_the_step);
    CHECK(recording.at_turn(0, 3).value().hash() == session.simulation().hash());
}

TEST_CASE("a damaged snapshot of a turn costs a replay only that place to resume from") {
    Session session = test::session_from(test::skirmish);
    test::play(session, "wait 3");
    Replay replay = session.recording().replay();
    replay.chapters[0].turns.taken.at(1).packed = "damaged";
    Session watched = Session::watching(Recording(replay));
    CHECK(watched.recording().at_turn(0, 0).has_value());
    CHECK(!watched.recording().at_turn(0, 1).has_value());
    watched.seek({Tick{36}});
    CHECK(watched.simulation().hash() == session.simulation().hash());
}

TEST_CASE("an endless game thins the snapshots of its turns to stay within their budget") {
    Session session = test::session_from(test::skirmish);
    test::play(session, "wait 4");
    Replay replay = session.recording().replay();
    // Noise cannot be packed, so these four stand for a long siege.
    Random random = Random::stream(1, "noise");
    TurnSnapshots heavy;
    std::string latest = replay.chapters[0].snapshot;
    std::vector<std::string> texts;
    for (const TurnSnapshot& turn : replay.chapters[0].turns.taken) {
        std::string& noise = texts.emplace_back(Recording::most_bytes_of_turns / 3, ' ');
        std::ranges::generate(noise, [&] { return static_cast<char>(random.between(0, 255)); });
        heavy.add(turn.tick, noise, latest);
    }
    REQUIRE(heavy.bytes() > Recording::most_bytes_of_turns);
    replay.chapters[0].turns = heavy;

    Session resumed = Session::continuing(Recording(replay), session.sources(), session.simulation());
    test::play(resumed, "wait 2");
    const std::vector<Chapter>& chapters = resumed.recording().chapters();
    CHECK(chapters[0].turns.bytes() + chapters[1].turns.bytes() <= Recording::most_bytes_of_turns);
    CHECK(chapters[0].turns.stride == one_turn * 2);
    REQUIRE(chapters[0].turns.taken.size() == 2);
    CHECK((chapters[0].turns.text(1, chapters[0].snapshot) == texts[3]));
    CHECK(resumed.recording().at_turn(1, 1).value().hash() == resumed.simulation().hash());
}

} // namespace
} // namespace carom
