#include "game/content/load_content.hpp"
#include "game/history/save.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/run_invariants.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "game/model/components.hpp"
#include "game/model/machine.hpp"
#include "game/rules/pieces.hpp"
#include "game/sim/outdated.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

using doctest::Contains;
using test::play;

const Run& run_in(const Session& session) {
    return session.world().resource<Run>();
}

bool is_here_or_coming(const Session& session, std::string_view id) {
    const CreatureId kind = session.content().creatures.find(id);
    bool found = false;
    session.world().each<const Creature>(
        [&](Entity, const Creature& creature) { found = found || creature.kind == kind; });
    for (const Wave& wave : session.world().resource<Waves>().coming) {
        found = found || std::ranges::count(wave.newcomers, kind, &Newcomer::creature) > 0;
    }
    return found;
}

void reload_with(Session& session, const std::string& toml) {
    const Sources sources = with_text(test::base_sources(), "mod.toml", toml);
    REQUIRE(!session.reload(sources, load_content(sources)));
}

TEST_CASE("the console gives an item, a relic, a spirit and a rune, and the run is then unranked") {
    Session session = test::new_run(1);
    const Content& content = session.content();
    const auto pack = [&]() -> const Pack& { return session.world().resource<Pack>(); };
    const CreatureId wisp = content.creatures.find("wisp");
    const int orbs = pack().orbs;
    REQUIRE(pack().find(content.items.find("mirror")) == nullptr);
    REQUIRE(count_owned(session.world().resource<Pieces>(), wisp) == 0);

    for (const char* words :
         {"give item mirror", "give relic spare_orb", "give spirit wisp", "give rune pierce wisp 2"}) {
        play(session, words);
    }
    CHECK(pack().find(content.items.find("mirror")) != nullptr);
    CHECK(run_in(session).relics == std::vector{content.run->relics.find("spare_orb")});
    CHECK(pack().orbs == orbs + 1);
    CHECK(socketed(session.world(), wisp).at(0).rune == content.runes.find("pierce"));
    CHECK(socketed(session.world(), wisp).at(0).tier == 2);
    CHECK(session.marks().edited);
    CHECK(!unsound_with_run(session.world()));
}

TEST_CASE("a gift that a run could not hold is refused, and changes nothing") {
    Session session = test::new_run(1);
    play(session, "give relic spare_orb");
    const std::uint64_t hash = session.simulation().hash();
    CHECK_THROWS_WITH(play(session, "give relic spare_orb"), Contains("already"));
    CHECK_THROWS_WITH(play(session, "give spirit orc"), Contains("not a spirit"));
    CHECK_THROWS_WITH(play(session, "give rune pierce orc"), Contains("that you own"));
    CHECK_THROWS_WITH(play(session, "give rune pierce archer 9"), Contains("the tier must be"));
    CHECK_THROWS_WITH(play(session, "give relic spare_orc"), Contains("did you mean 'spare_orb'"));
    CHECK(session.simulation().hash() == hash);
}

TEST_CASE("a jump reaches every boss in its own arena, whichever the seed would have drawn") {
    for (const ActDef& act : test::base_content()->run->acts) {
        REQUIRE(act.bosses.size() > 1);
        for (const CreatureId boss : act.bosses) {
            Session session = test::new_run(1);
            const Content& content = session.content();
            CAPTURE(content[boss].id);
            play(session, "jump boss " + content[boss].id);
            CHECK(content.run->arenas[run_in(session).route.arena].boss == boss);
            CHECK(is_here_or_coming(session, content[boss].id));
            CHECK(!unsound_with_run(session.world()));
        }
    }
}

TEST_CASE("a jump keeps the build, and gives the gains of each act that it reaches once") {
    Session session = test::new_run(1);
    reload_with(session, "act.ossuary.gains.panes = 1\nact.foundry.gains.panes = 2");
    const Content& content = session.content();
    const auto panes = [&] { return panes_in_hand(session.world()); };
    const int gained = content.run->acts.entries[1].terms.panes + content.run->acts.entries[2].terms.panes;
    const int before = panes();
    REQUIRE(gained > 0);
    play(session, "give item mirror");
    play(session, "jump boss furnace");
    CHECK(run_in(session).arena == arenas_in_run(*content.run));
    CHECK(panes() == before + gained);
    play(session, "jump boss orrery_wound");
    CHECK(panes() == before + gained);
    CHECK(session.world().resource<Pack>().find(content.items.find("mirror")) != nullptr);
}

TEST_CASE("a jump reaches a mod's boss that no act lists yet, and is in the replay") {
    const Sources sources =
        with_text(test::base_sources(), "mod.toml", "[creature.big_orc]\nextends = 'orc'\nboss = true");
    const std::shared_ptr<const Content> content = load_content(sources);
    Session session(sources, {content, start_run(*content, {.seed = 1})});
    for (const char* words : {"wait", "give item bolt", "jump boss big_orc"}) {
        play(session, words);
    }
    CHECK(is_here_or_coming(session, "big_orc"));
    play(session, "wait");
    play(session, "jump arena cistern");
    CHECK(run_in(session).route.arena == content->run->arenas.find("cistern"));
    play(session, "wait");

    Session replay = Session::watching(unpack_replay(pack_replay(session), "replay"));
    while (!replay.at_end()) {
        replay.tick();
    }
    CHECK(!replay.divergence());
    CHECK(replay.simulation().hash() == session.simulation().hash());
}

TEST_CASE("only a run can jump, and only to a boss") {
    Session siege = test::new_run(1, Mode::siege);
    CHECK_THROWS_WITH(play(siege, "jump boss warlord"), Contains("only a run"));
    Session run = test::new_run(1);
    CHECK_THROWS_WITH(play(run, "jump boss orc"), Contains("unknown boss"));
}

TEST_CASE("a reload leaves the living as they were, and a refresh gives them new figures with their wounds") {
    const Scenario room = test::scenario_from(R"(
map = '@...or'
legend = { "@" = { creature = "hero" }, o = { creature = "orc" }, r = { creature = "rat" } }
inputs = ["set o Health.hull 8", "afflict o poison"])");
    const Entity orc = test::actor(room, "o");
    Session session(room.sources, room.start);
    for (const ScriptLine& line : room.inputs) {
        REQUIRE(!session.submit(line.input));
    }
    const Fixed share = Fixed(8) / session.world().get<Health>(orc).max_hull;
    const Simulation before = session.simulation();

    // New entries move the indexes of others, which must not count as a change.
    reload_with(session,
                "[creature.rat]\nname = 'renamed'\n[ability.aardvark]\n[weapon.aardvark]\nextends = 'bite'");
    CHECK(outdated_creatures(before.world(), session.world()).empty());

    reload_with(session, "[creature.orc]\nhull = 1000\nshield = 5\nweapon = 'bite'");
    CHECK(outdated_creatures(before.world(), session.world()) == std::vector{orc});
    CHECK(session.world().get<Health>(orc).max_hull == before.world().get<Health>(orc).max_hull);

    REQUIRE(!session.submit(RefreshInput{orc}));
    CHECK(session.world().get<Health>(orc).max_hull == Fixed(1000));
    CHECK(session.world().get<Health>(orc).hull == Fixed(1000) * share);
    CHECK(session.world().get<Shield>(orc).charge == Fixed(5));
    CHECK(session.world().get<WeaponHand>(orc).weapon == session.content().weapons.find("bite"));
    CHECK(session.world().has<Statuses>(orc));
    CHECK(!unsound_with_run(session.world()));
    CHECK(session.submit(RefreshInput{}));
}

TEST_CASE("refreshing creatures whose kinds have not changed changes nothing, even in the thick of a fight") {
    Session session = test::new_run(3);
    play(session, "wait 3");
    std::vector<Entity> creatures;
    session.world().each<const Creature>(
        [&](Entity creature, const Creature&) { creatures.push_back(creature); });
    REQUIRE(creatures.size() > 3);
    const std::uint64_t hash = session.simulation().hash();
    for (const Entity creature : creatures) {
        REQUIRE(!session.submit(RefreshInput{creature}));
    }
    CHECK(session.simulation().hash() == hash);
}

} // namespace
} // namespace carom
