#include "game/history/checkpoints.hpp"
#include "tests/engine/ecs/sample_types.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

TEST_CASE("checkpoints name the parts that differ, among those that they keep") {
    using Parts = std::vector<std::string>;
    const ecs::Registry registry =
        ecs::Registry().component<sample::Place>().component<sample::Weight>().resource<sample::Score>();
    ecs::World world(registry);
    const Entity heavy = world.spawn(sample::Weight{3});
    Checkpoints checkpoints = Checkpoints::of(registry);
    checkpoints.add(world, Ticks{1});
    world.get<sample::Weight>(heavy) = sample::Weight{4};
    world.resource<sample::Score>().value = 7;
    checkpoints.add(world, Ticks{2});
    CHECK(checkpoints.differences(world, Ticks{1}) == Parts{"Weight", "Score"});

    checkpoints.keep_parts({"Place", "Score"});
    CHECK(checkpoints.covers(Ticks{2}));
    CHECK(checkpoints.differences(world, Ticks{1}) == Parts{"Score"});
    CHECK(checkpoints.differences(world, Ticks{2}).empty());
}

} // namespace
} // namespace carom
