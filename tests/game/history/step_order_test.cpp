#include "engine/reflect/value.hpp"
#include "game/history/save.hpp"
#include "game/history/step_order.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("steps that an order does not name take legal places, and the rest keep theirs") {
    const schedule::Plan& standard = *standard_plan();
    int reordered = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Names old = step_names(standard.shuffled(seed));
        reordered += old != step_names(standard) ? 1 : 0;
        for (std::uint64_t newer = 0; newer <= seed % 3; ++newer) {
            old.erase(old.begin() + static_cast<std::ptrdiff_t>((seed + (newer * 5)) % old.size()));
        }
        const schedule::Plan plan = plan_in_order(standard, old);
        CHECK(plan.broken_edges().empty());
        Names named = step_names(plan);
        std::erase_if(named, [&](const std::string& name) { return std::ranges::count(old, name) == 0; });
        CHECK(named == old);
    }
    CHECK(reordered > 0);
}

TEST_CASE("a step that is missing from the standard order goes back to its place") {
    const Names all = step_names(*standard_plan());
    for (const std::string& newer : all) {
        Names old = all;
        std::erase(old, newer);
        CHECK(step_names(plan_in_order(*standard_plan(), old)) == all);
    }
}

TEST_CASE("an order with an unknown or a repeated step is refused") {
    const std::string first = step_names(*standard_plan()).front();
    CHECK_THROWS_AS(std::ignore = plan_in_order(*standard_plan(), {"juggling"}), reflect::Error);
    CHECK_THROWS_AS(std::ignore = plan_in_order(*standard_plan(), {first, first}), reflect::Error);
}

TEST_CASE("a replay that broke an edge still opens when the schedule has gained a step") {
    const schedule::Plan& standard = *standard_plan();
    const std::string_view before = standard.name(standard.edges().front().before);
    const std::string_view after = standard.name(standard.edges().front().after);
    Session session = test::session_from(test::skirmish);
    REQUIRE(!session.reorder(std::make_shared<const schedule::Plan>(standard.swapped(before, after))));
    test::play(session, "wait 2");
    Replay replay = session.recording().replay();
    Names& order = replay.chapters.back().order;
    REQUIRE((order.back() != before && order.back() != after));
    order.pop_back();

    const Recording recording(replay);
    CHECK(recording.opening(recording.end().chapter).plan()->runs_before(after, before));
    CHECK(verify(recording).divergences.empty());
}

} // namespace
} // namespace carom
