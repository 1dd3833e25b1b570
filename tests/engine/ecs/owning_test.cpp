// Components that own memory: each is destroyed exactly once, whatever happens to its row.
#include "engine/core/random.hpp"
#include "engine/ecs/world.hpp"

#include <doctest/doctest.h>

namespace carom::ecs {
namespace {

long living = 0;

struct Counted {
    Counted() { ++living; }
    Counted(const Counted&) { ++living; }
    Counted& operator=(const Counted&) = default;
    ~Counted() { --living; }

    std::int32_t unused = 0;
};
CAROM_REFLECT(Counted, unused)

struct Bag {
    static constexpr bool owns_memory = true;
    SmallVector<std::int32_t, 1, 8> items;
    Counted counted;
};
CAROM_REFLECT(Bag, items, counted)

struct Pouch {
    static constexpr bool owns_memory = true;
    static constexpr bool sparse = true;
    SmallVector<std::int32_t, 1, 8> items;
    Counted counted;
};
CAROM_REFLECT(Pouch, items, counted)

struct Stamp {
    std::int32_t value = 0;
};
CAROM_REFLECT(Stamp, value)

// Its items tell whose it is.
template <class T>
T filled_for(Entity entity) {
    T holder;
    for (std::uint32_t item = 0; item <= entity.index % 5; ++item) {
        holder.items.push_back(static_cast<std::int32_t>(entity.index + item));
    }
    return holder;
}

template <class T>
long count_intact(const World& world) {
    long intact = 0;
    world.each<T>([&](Entity entity, const T& holder) {
        REQUIRE(world.alive(entity));
        REQUIRE(std::ranges::equal(holder.items, filled_for<T>(entity).items));
        ++intact;
    });
    return intact;
}

void change(World& world, Entity entity, int how) {
    switch (how) {
    case 0:
        world.add(entity, filled_for<Bag>(entity));
        break;
    case 1:
        world.add(entity, filled_for<Pouch>(entity));
        break;
    case 2:
        world.add(entity, Stamp{});
        break;
    case 3:
        world.remove<Bag>(entity);
        break;
    case 4:
        world.remove<Pouch>(entity);
        break;
    case 5:
        world.remove<Stamp>(entity);
        break;
    default:
        world.destroy(entity);
    }
}

TEST_CASE("components that own memory survive moves, growth and copies, and none is leaked") {
    const Registry registry = Registry().component<Bag>().component<Pouch>().component<Stamp>();
    {
        Random dice = Random::stream(1, "owning");
        World world(registry);
        World copy(registry);
        std::vector<Entity> entities(150);
        for (int step = 0; step < 3000; ++step) {
            Entity& entity = dice.pick(entities);
            if (!world.alive(entity)) {
                entity = world.spawn(Bag{});
                world.get<Bag>(entity) = filled_for<Bag>(entity);
            }
            change(world, entity, dice.below(7));
            if (step % 100 == 0) {
                copy = world;
                world = World(copy);
            }
            if (step % 10 == 0) {
                const long intact = count_intact<Bag>(world) + count_intact<Pouch>(world) +
                                    count_intact<Bag>(copy) + count_intact<Pouch>(copy);
                REQUIRE(living == intact);
            }
        }
        CHECK(world.count<Pouch>() > 10);
    }
    CHECK(living == 0);
}

} // namespace
} // namespace carom::ecs
