#include "engine/ecs/world.hpp"
#include "tools/bench/ecs_work.hpp"
#include "tools/bench/rows.hpp"

namespace carom::bench {

namespace {

const ecs::Registry& bench_registry() {
    static const ecs::Registry registry = ecs::Registry()
                                              .component<Position>()
                                              .component<Velocity>()
                                              .component<Mass>()
                                              .component<Burning>()
                                              .component<Extra<0>>()
                                              .component<Extra<1>>()
                                              .component<Extra<2>>()
                                              .component<Extra<3>>()
                                              .component<Extra<4>>();
    return registry;
}

class CaromWorld {
public:
    using Handle = ecs::Entity;

    Handle create(Position position, Velocity velocity) { return world_.spawn(position, velocity); }
    void destroy(Handle handle) { world_.destroy(handle); }
    template <class T>
    void add(Handle handle, T component) {
        world_.add(handle, component);
    }
    template <class T>
    void remove(Handle handle) {
        world_.remove<T>(handle);
    }
    template <class T>
    [[nodiscard]] std::size_t count() const {
        return world_.count<T>();
    }
    [[nodiscard]] const Position* find(Handle handle) const { return world_.find<Position>(handle); }
    void copy_from(const CaromWorld& other) { world_ = other.world_; }

    template <class Visit>
    void each2(Visit visit) {
        world_.each<Position, const Velocity>([&](Handle, auto&... components) { visit(components...); });
    }
    template <class Visit>
    void each3(Visit visit) {
        world_.each<Position, const Velocity, const Mass>(
            [&](Handle, auto&... components) { visit(components...); });
    }

private:
    ecs::World world_{bench_registry()};
};

} // namespace

void add_carom_ecs_rows() {
    add_ecs_rows<CaromWorld>("carom");
}

} // namespace carom::bench
