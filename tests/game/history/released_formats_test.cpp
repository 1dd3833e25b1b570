// Each pair of fixtures was written when its format was new, at turn 100 of the planner's run on seed 3. They
// must always load, and are never written again.
#include "game/content/load_content.hpp"
#include "game/history/save.hpp"
#include "game/model/resources.hpp"
#include "game/model/run_content.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

std::string fixture(const std::string& name) {
    return test::source_dir() + "/tests/fixtures/" + name;
}

void check_is_turn_100(const Session& session) {
    const ecs::World& world = session.world();
    const Run& run = world.resource<Run>();
    CHECK(session.simulation().now() == Tick{1200});
    CHECK(run.seed == 3);
    CHECK(run.arena == 3);
    CHECK(session.content().run->kits[run.kit].id == "glazier");
    CHECK(world.resource<Purse>().amounts == std::array{292, 25, 87});
    CHECK(world.resource<Pack>().items.size() == 5);
    CHECK(world.resource<Build>().boons.size() == 6);
    CHECK(world.get<Health>(world.resource<Party>().lantern).hull == Fixed(128));
    CHECK(world.count<Shot>() > 0);
}

TEST_CASE("a save of each format opens whole, and plays on") {
    for (const std::string name : {"format_1.save", "format_2.save"}) {
        INFO(name);
        Session session = SaveSlot(fixture(name)).load(test::base_sources(), test::base_content());
        check_is_turn_100(session);
        CHECK_FALSE(session.marked());
        CHECK(session.first_moment().tick == Tick{});
        CHECK(session.keeps_content() == (name == "format_1.save"));

        test::play_bot(session, 10);
        CHECK(session.simulation().now() > Tick{1200});
    }
}

TEST_CASE("a replay of each format plays as it was recorded") {
    for (const std::string name : {"format_1.replay", "format_2.replay"}) {
        INFO(name);
        Session session = Session::watching(read_replay(fixture(name)));
        CHECK(verify(session.recording()).divergences.empty());
        session.seek(session.last_moment());
        check_is_turn_100(session);
    }
}

TEST_CASE("a run of format 1 keeps its own content, through any number of saves and reloads") {
    const Sources today = with_text(test::base_sources(), "today.toml", "[creature.orc]\nhull = 777");
    const std::shared_ptr<const Content> content = load_content(today);
    const auto orc_hull = [](const Content& of) { return of[of.creatures.find("orc")].hull; };
    const Fixed carried = orc_hull(*read_replay(fixture("format_1.replay")).content(0));
    REQUIRE(carried != orc_hull(*content));

    Session session = SaveSlot(fixture("format_1.save")).load(today, content);
    for (int sitting = 0; sitting < 3; ++sitting) {
        CHECK(session.reload(today, content).has_value());
        CHECK(orc_hull(session.content()) == carried);
        test::play_bot(session, 3);
        session = unpack_save(pack_save(session), "run.save", today, content);
    }
    CHECK_FALSE(session.marked());
    CHECK(session.recording().replay().carried.versions.size() == 1);
    CHECK(orc_hull(SaveSlot(fixture("format_2.save")).load(today, content).content()) == Fixed(777));
}

} // namespace
} // namespace carom
