#include "game/history/checkpoints.hpp"
#include "tests/engine/ecs/sample_types.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

using namespace sample;
using Names = std::vector<std::string>;

namespace later {
struct Score {
    std::int32_t value = 0;
    std::int32_t bonus = 5;
};
CAROM_REFLECT(Score, value, bonus)
} // namespace later

TEST_CASE("what a later version adds to the world is no divergence, and hides no real one") {
    const ecs::Registry early = ecs::Registry().component<Place>().component<Weight>().resource<Score>();
    const auto fill = [](ecs::World& world) {
        return std::array{world.spawn(Place{1}), world.spawn(Place{2}), world.spawn(Weight{3})};
    };
    ecs::World recorded(early);
    fill(recorded);
    Checkpoints checkpoints = Checkpoints::of(early);
    checkpoints.add(recorded, Ticks{1});

    const ecs::Registry late = ecs::Registry()
                                   .component<Flag>()
                                   .component<Mark>()
                                   .component<Place>()
                                   .component<Weight>()
                                   .resource<later::Score>();
    ecs::World world(late);
    const auto [first, second, heavy] = fill(world);
    SUBCASE("a field, and components that nothing has") {}
    SUBCASE("a sparse component") {
        world.add(second, Mark{1});
    }
    SUBCASE("a component that moves its entity to another table") {
        world.add(first, Flag{});
    }
    CHECK(checkpoints.differences(world, Ticks{1}) == Names{});
    world.get<Weight>(heavy) = Weight{4};
    CHECK(checkpoints.differences(world, Ticks{1}) == Names{"Weight"});
}

TEST_CASE("a resource that is newer than a recording is not compared") {
    const ecs::Registry early = ecs::Registry().component<Place>();
    Checkpoints checkpoints = Checkpoints::of(early);
    checkpoints.add(ecs::World(early), Ticks{1});
    ecs::World world(registry());
    world.resource<Score>().value = 7;
    CHECK(checkpoints.differences(world, Ticks{1}) == Names{});
    world.spawn(Place{1});
    CHECK(checkpoints.differences(world, Ticks{1}) == Names{"Layout", "Place"});
}

} // namespace
} // namespace carom
