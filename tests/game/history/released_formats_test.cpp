// The fixtures were written by the first release, at turn 100 of the planner's run on seed 3. They must
// always load, and are never written again.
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

TEST_CASE("a save of format 1 opens whole, and plays on") {
    Session session = SaveSlot(fixture("format_1.save")).load(test::base_sources(), test::base_content());
    check_is_turn_100(session);
    CHECK_FALSE(session.marked());
    CHECK(session.first_moment().tick == Tick{});

    test::play_bot(session, 10);
    CHECK(session.simulation().now() > Tick{1200});
}

TEST_CASE("a replay of format 1 plays as it was recorded") {
    Session session = Session::watching(read_replay(fixture("format_1.replay")));
    CHECK(verify(session.recording()).divergences.empty());
    session.seek(session.last_moment());
    check_is_turn_100(session);
}

} // namespace
} // namespace carom
