// A stone falls, and swapping the two steps changes where it is after one pass.
#include "schedule/schedule.hpp"

namespace {

namespace ecs = carom::ecs;
namespace schedule = carom::schedule;

struct Stone {
    int height = 0;
    int speed = 0;
};
CAROM_REFLECT(Stone, height, speed)

void accelerate(ecs::Query<Stone> stones) {
    stones.each([](ecs::Entity, Stone& stone) { stone.speed += 10; });
}

void fall(ecs::Query<Stone> stones) {
    stones.each([](ecs::Entity, Stone& stone) { stone.height -= stone.speed; });
}

} // namespace

int main() {
    const ecs::Registry registry = ecs::Registry().component<Stone>();
    ecs::World world(registry);
    const ecs::Entity stone = world.spawn(Stone{.height = 100});
    ecs::World copy = world;

    schedule::Schedule steps(registry);
    steps.add("accelerate", accelerate);
    steps.add("fall", fall)
        .after("accelerate", "a stone falls at its new speed", schedule::Witness{"first_pass"});
    const schedule::Plan plan = steps.build();

    plan.run(world);
    plan.swapped("accelerate", "fall").run(copy);
    return world.get<Stone>(stone).height == 90 && copy.get<Stone>(stone).height == 100 ? 0 : 1;
}
