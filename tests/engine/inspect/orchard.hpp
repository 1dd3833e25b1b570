// A tiny game with nothing of Carom in it. Apples fall, and one that lands is picked at a settle point.
#pragma once

#include "engine/inspect/inspected_world.hpp"
#include "schedule/schedule.hpp"

namespace carom::test {

struct Apple {
    float height = 100;
    double speed = 0;
};
CAROM_REFLECT(Apple, height, speed)

struct Ripe {
    bool red = true;
};
CAROM_REFLECT(Ripe, red)

struct Landed {
    std::vector<ecs::Entity> apples;
};
CAROM_REFLECT(Landed, apples)

inline void pick_apples(ecs::Scope<ecs::Structure, Landed> scope) {
    for (const ecs::Entity apple : std::exchange(scope.resource<Landed>().apples, {})) {
        scope.destroy(apple);
    }
}

inline schedule::Plan orchard_plan(const ecs::Registry& registry) {
    schedule::Schedule steps(registry);
    steps.settle_with<Landed>(pick_apples);
    steps.add("pull", [gravity = 0.5](ecs::Query<Apple> apples) {
        apples.each([&](ecs::Entity, Apple& apple) { apple.speed += gravity; });
    });
    const auto fall = [](ecs::Query<Apple> apples) {
        apples.each([](ecs::Entity, Apple& apple) { apple.height -= static_cast<float>(apple.speed); });
    };
    steps.add("fall", fall).after("pull", "it falls at its new speed", schedule::Witness{"first_tick"});
    const auto land = [](ecs::Query<const Apple> apples, ecs::Res<Landed> landed) {
        apples.each([&](ecs::Entity entity, const Apple& apple) {
            if (apple.height <= 0) {
                landed->apples.push_back(entity);
            }
        });
    };
    steps.add("land", land).after("fall", "it is picked at once", schedule::Convention{}).then_settle();
    return steps.build();
}

struct Orchard {
    ecs::Registry registry = ecs::Registry().component<Apple>().component<Ripe>().resource<Landed>();
    ecs::World world{registry};
    ecs::Entity apple = world.spawn(Apple{});
    schedule::Plan plan = orchard_plan(registry);

    [[nodiscard]] float height() const { return world.get<Apple>(apple).height; }
};

inline void run_ticks(inspect::InspectedWorld& subject, int count) {
    subject.set_paused(false);
    for (int tick = 0; tick < count; ++tick) {
        subject.tick();
    }
}

} // namespace carom::test
