// Any copyable type is a component: each value stays whole and is destroyed once, whatever happens to its
// row.
#include "engine/core/random.hpp"
#include "engine/ecs/compare.hpp"
#include "engine/ecs/inspect.hpp"
#include "engine/ecs/layout.hpp"
#include "engine/inspect/history.hpp"
#include "engine/reflect/compare.hpp"
#include "engine/reflect/reflect.hpp"
#include "schedule/schedule.hpp"

#include <doctest/doctest.h>

#include <functional>
#include <list>
#include <map>
#include <set>
#include <unordered_map>

namespace carom::ecs::any_type {
namespace {

std::set<const void*> tracked;
int copies_before_a_throw = -1;

struct Refusal {};

// It knows its own address, and so notices being moved as bytes, leaked or destroyed twice.
struct Tracked {
    Tracked() noexcept { CHECK(tracked.insert(this).second); }
    Tracked(const Tracked& other) noexcept : Tracked() { CHECK(tracked.contains(&other)); }
    Tracked& operator=(const Tracked&) = default;
    ~Tracked() { CHECK(tracked.erase(this) == 1); }
};

// It has no move of its own, so moving it may throw too.
struct Fragile : Tracked {
    Fragile() { count_down(); }
    Fragile(const Fragile& other) : Tracked(other) { count_down(); }
    Fragile& operator=(const Fragile&) {
        count_down();
        return *this;
    }
    ~Fragile() = default;

    static void count_down() {
        const int left = copies_before_a_throw;
        copies_before_a_throw = std::max(left - 1, -1);
        if (left == 0) {
            throw Refusal{};
        }
    }
};

// Each sample is made from a number. Small numbers give text that is kept inside the string.
std::string text_for(int number) {
    return std::string(static_cast<std::size_t>(number % 40), 'x') + std::to_string(number);
}

struct Named {
    static Named of(int number) { return {text_for(number)}; }
    std::string text;
};
CAROM_REFLECT(Named, text)

struct Linked {
    static Linked of(int number) {
        return {std::list<int>(static_cast<std::size_t>(number % 3), number),
                {{text_for(number), number}},
                {{number, 1}, {-number - 1, 2}}};
    }
    std::list<int> list;
    std::map<std::string, int> map;
    std::unordered_map<int, int> table;
};
CAROM_REFLECT(Linked, list, map, table)

struct Bag {
    static Bag of(int number) {
        Bag bag;
        for (int item = 0; item <= number % 5; ++item) {
            bag.items.push_back(number + item);
        }
        return bag;
    }
    SmallVector<int, 1, 8> items;
};
CAROM_REFLECT(Bag, items)

struct Heir : Tracked {
    static Heir of(int number) { return {{}, number}; }
    int number = 0;
};
CAROM_REFLECT(Heir, number)

struct alignas(256) Wide {
    static Wide of(int number) { return {number}; }
    int number = 0;
};
CAROM_REFLECT(Wide, number)

struct alignas(128) Brittle {
    static Brittle of(int number) { return {text_for(number), {}}; }
    std::string text;
    Fragile fragile;
};
CAROM_REFLECT(Brittle, text, fragile)

struct Constant {
    static Constant of(int number) { return {text_for(number)}; }
    const std::string text;
};
CAROM_REFLECT(Constant, text)

struct Made {
    explicit Made(int number) : text(text_for(number)) {}
    static Made of(int number) { return Made(number); }
    std::string text;
};
CAROM_REFLECT(Made, text)

template <class T, bool IsSparse>
struct Kept {
    static constexpr bool sparse = IsSparse;
    static Kept of(int number) { return {T::of(number)}; }
    T value;
};

template <class T, bool IsSparse, class Visitor>
void carom_describe(reflect::detail::Tag<Kept<T, IsSparse>>, const Kept<T, IsSparse>& kept,
                    Visitor& visitor) {
    visitor.record(IsSparse ? "Pooled" : "Tabled");
    visitor.field("value", kept.value);
}

struct Mark {
    int value = 0;
};
CAROM_REFLECT(Mark, value)

template <class T>
using Tabled = Kept<T, false>;
template <class T>
using Pooled = Kept<T, true>;

// The numbers that each entity's two components were made from.
struct Expected {
    std::map<Entity, int> tabled;
    std::map<Entity, int> pooled;
};

template <class T>
bool holds(const World& world, const std::map<Entity, int>& numbers) {
    const int countdown = std::exchange(copies_before_a_throw, -1);
    bool same = world.count<T>() == numbers.size();
    world.each<T>([&](Entity entity, const T& found) {
        const T wanted = T::of(numbers.at(entity));
        same = same && &found == world.find<T>(entity) &&
               std::bit_cast<std::uintptr_t>(&found) % alignof(T) == 0 &&
               reflect::equal(reflect::value_of(found), reflect::value_of(wanted));
    });
    copies_before_a_throw = countdown;
    return same;
}

template <class T>
bool as_expected(const World& world, const Expected& expected) {
    return holds<Tabled<T>>(world, expected.tabled) && holds<Pooled<T>>(world, expected.pooled);
}

// `expected` changes only once the world has.
template <class T>
void change(World& world, Expected& expected, Entity& entity, Random& dice) {
    const int number = dice.below(1000);
    if (!world.alive(entity)) {
        entity = world.spawn(Tabled<T>::of(number), Pooled<T>::of(number));
        expected.tabled[entity] = expected.pooled[entity] = number;
        return;
    }
    switch (dice.below(7)) {
    case 0:
        world.remove<Tabled<T>>(entity);
        expected.tabled.erase(entity);
        break;
    case 1:
        world.remove<Pooled<T>>(entity);
        expected.pooled.erase(entity);
        break;
    case 2:
        world.add(entity, Tabled<T>::of(expected.tabled.contains(entity) ? expected.tabled[entity] : number));
        expected.tabled.emplace(entity, number);
        break;
    case 3:
        world.add(entity, Pooled<T>::of(expected.pooled.contains(entity) ? expected.pooled[entity] : number));
        expected.pooled.emplace(entity, number);
        break;
    case 4:
        world.add(entity, Mark{});
        break;
    case 5:
        world.remove<Mark>(entity);
        break;
    default:
        world.destroy(entity);
        expected.tabled.erase(entity);
        expected.pooled.erase(entity);
    }
}

template <class T>
Registry registry_for() {
    return Registry().component<Tabled<T>>().template component<Pooled<T>>().template component<Mark>();
}

TEST_CASE_TEMPLATE("a component survives moves, growth and copies, and none is leaked", T, Named, Linked, Bag,
                   Heir, Wide, Brittle, Constant, Made) {
    const Registry registry = registry_for<T>();
    {
        Random dice = Random::stream(1, "any type");
        World world(registry);
        World copy(registry);
        Expected expected;
        std::vector<Entity> entities(120);
        for (int step = 1; step <= 1200; ++step) {
            change<T>(world, expected, dice.pick(entities), dice);
            if (step % 100 == 0) {
                REQUIRE(as_expected<T>(world, expected));
                copy = world;
                REQUIRE(hash(copy) == hash(world));
                world = World(copy);
                REQUIRE(as_expected<T>(world, expected));
            }
        }
        CHECK(world.count<Tabled<T>>() > 32);
        CHECK(world.count<Pooled<T>>() > 32);
    }
    CHECK(tracked.empty());
}

TEST_CASE("a change or a copy that throws leaves the world as it was") {
    const Registry registry = registry_for<Brittle>();
    {
        Random dice = Random::stream(2, "any type");
        World world(registry);
        World copy(registry);
        Expected expected;
        Expected copied;
        std::vector<Entity> entities(30);
        int refusals = 0;
        for (int step = 0; step < 600; ++step) {
            const bool copies = dice.below(4) == 0;
            copies_before_a_throw = dice.below(copies ? 60 : 8);
            try {
                if (copies) {
                    copy = world;
                    copied = expected;
                } else {
                    change<Brittle>(world, expected, dice.pick(entities), dice);
                }
            } catch (const Refusal&) {
                ++refusals;
            }
            copies_before_a_throw = -1;
            REQUIRE(as_expected<Brittle>(world, expected));
            REQUIRE(as_expected<Brittle>(copy, copied));
        }
        CHECK(refusals > 100);
        CHECK(copy.size() > 10);
    }
    CHECK(tracked.empty());
}

TEST_CASE("a default value that throws adds nothing, and spoils no load") {
    const Registry registry = Registry().component<Heir>().component<Brittle>().component<Pooled<Brittle>>();
    {
        World world(registry);
        const Entity bare = world.spawn(Heir{});
        for (const char* name : {"Brittle", "Pooled"}) {
            copies_before_a_throw = 0;
            CHECK_THROWS_AS(add_component(world, bare, name), Refusal);
            CHECK_FALSE(find_component(world, bare, name));
            add_component(world, bare, name);
            CHECK(find_component(world, bare, name));
        }
        world.spawn(Heir{}, Brittle{});
        copies_before_a_throw = 1;
        CHECK_THROWS_AS(import_layout(registry, export_layout(world)), Refusal);
        CHECK(hash(import_layout(registry, export_layout(world))) == hash(world));
    }
    CHECK(tracked.empty());
}

TEST_CASE("a component with no default value is refused by name, with the reason") {
    const Registry registry = Registry().component<Made>();
    World world(registry);
    CHECK_THROWS_WITH_AS(add_component(world, world.spawn(), "Made"),
                         "Made has no default value, so only code can make one", reflect::Error);
}

TEST_CASE_TEMPLATE("overwriting a component leaves it where a loop is holding it", T, Named, Brittle) {
    const Registry registry = Registry().component<T>();
    World world(registry);
    world.spawn(T::of(1));
    world.each<T>([&](Entity entity, T& held) {
        world.add(entity, T::of(39));
        CHECK(held.text == text_for(39));
    });
}

TEST_CASE("plain data and small vectors still move as bytes, and nothing that may point into itself does") {
    const Registry registry =
        Registry().component<Wide>().component<Tabled<Bag>>().component<Named>().component<Heir>();
    const std::vector<ComponentInfo>& infos = registry.components();
    CHECK((infos[0].cell.copy == nullptr && infos[0].cell.move == nullptr));
    CHECK((infos[1].cell.copy != nullptr && infos[1].cell.move == nullptr && !infos[1].cell.boxed));
    CHECK((infos[2].cell.move != nullptr));
    CHECK((infos[3].cell.move != nullptr));
}

struct Greeter {
    std::function<std::string()> greet;
    std::shared_ptr<int> shared;
};
CAROM_REFLECT(Greeter, greet, shared)

TEST_CASE("rewinding restores components and resources of any type") {
    const Registry registry =
        Registry().component<Greeter>().component<std::string>().resource<Linked>().resource<Wide>();
    World world(registry);
    const Entity entity = world.spawn(Greeter{[] { return std::string("first"); }}, std::string("a"));
    schedule::Schedule steps(registry);
    steps.add("grow", [](Query<Greeter, std::string> greeters, Res<Linked> linked) {
        greeters.each([&](Entity, Greeter& greeter, std::string& text) {
            text += text;
            greeter.greet = [text] { return text; };
            linked->map[text] = 1;
        });
    });
    inspect::History history(world, steps.build(), Ticks{10});
    const Linked& linked = world.resource<Linked>();
    for (int tick = 0; tick < 6; ++tick) {
        history.run([](schedule::StepId) { return false; });
    }
    REQUIRE(linked.map.size() == 6);
    history.seek({Tick{2}});
    CHECK(world.get<std::string>(entity) == "aaaa");
    CHECK(world.get<Greeter>(entity).greet() == "aaaa");
    CHECK(linked.map.size() == 2);
    CHECK(std::bit_cast<std::uintptr_t>(&world.resource<Wide>()) % alignof(Wide) == 0);
}

} // namespace
} // namespace carom::ecs::any_type
