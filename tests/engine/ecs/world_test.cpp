#include "engine/ecs/compare.hpp"
#include "engine/ecs/inspect.hpp"
#include "engine/ecs/layout.hpp"
#include "engine/ecs/scope.hpp"
#include "tests/engine/ecs/sample_types.hpp"

#include <doctest/doctest.h>

#include <limits>

namespace carom::ecs {
namespace {

using namespace sample;

// A scope narrows, never widens, and gives const access to what it only reads.
static_assert(std::is_convertible_v<Scope<Place, Log, Structure>, Scope<const Place, Appends<Log>>>);
static_assert(!std::is_convertible_v<Scope<const Place>, Scope<Place>>);
static_assert(!std::is_convertible_v<Scope<Place>, Scope<Place, Structure>>);
static_assert(!std::is_convertible_v<Scope<Appends<Log>>, Scope<const Log>>);
static_assert(std::is_convertible_v<const World&, Scope<const Place>>);
static_assert(!std::is_convertible_v<const World&, Scope<Place>>);
static_assert(
    std::is_same_v<decltype(std::declval<Scope<const Place, Weight>>().get<Place>({})), const Place&>);
static_assert(std::is_same_v<decltype(std::declval<Scope<Place>>().find<const Place>({})), const Place*>);
static_assert(std::is_convertible_v<Scope<Structure>, Scope<const Structure>>);
static_assert(!std::is_convertible_v<Scope<Place>, Scope<const Structure>>);
// AnyComponent covers what is marked as a component, and never a resource.
static_assert(std::is_convertible_v<Scope<AnyComponent>, Scope<Place, const Flag>>);
static_assert(std::is_convertible_v<Scope<const AnyComponent>, Scope<const Place>>);
static_assert(!std::is_convertible_v<Scope<const AnyComponent>, Scope<Place>>);
static_assert(!std::is_convertible_v<Scope<AnyComponent>, Scope<const Score>>);
static_assert(!std::is_convertible_v<Scope<AnyComponent>, Scope<Structure>>);

TEST_CASE("a scope counts entities with const Structure, and adds to a log through its appender") {
    World world(registry());
    const Entity entity = world.spawn(Place{});
    const Scope<const Structure, Appends<Log>> scope(world);
    CHECK(scope.alive(entity));
    CHECK(scope.size() == 1);
    scope.appender<Log>().add(7);
    CHECK(world.resource<Log>().lines == std::vector{7});
}

TEST_CASE("a stale handle stays dead after its slot is reused") {
    World world(registry());
    const Entity old = world.spawn(Place{1}, Mark{1});
    world.clear_entities();
    const Entity fresh = world.spawn(Place{2});
    REQUIRE(fresh.index == old.index);
    world.destroy(old);
    CHECK(world.alive(fresh));
    CHECK_FALSE(world.has<Mark>(fresh));
    CHECK_THROWS_WITH((void)world.get<Place>(old), "entity 0v1 is dead, so it cannot have a Place");
    CHECK_THROWS_WITH((void)world.get<Weight>(fresh), "entity 0v2 has no Weight");
}

TEST_CASE("a slot whose generations have run out is retired, also across a save") {
    constexpr std::uint32_t last = std::numeric_limits<std::uint32_t>::max();
    World world = import_layout(registry(), {.generations = {last}, .free_slots = {0}});
    const Entity final_tenant = world.spawn(Place{});
    REQUIRE(final_tenant == Entity{0, last});
    world.destroy(final_tenant);
    CHECK_FALSE(world.alive(final_tenant));
    CHECK_FALSE(world.has<Place>(final_tenant));
    CHECK(import_layout(registry(), export_layout(world)).spawn() == Entity{1, 1});
    CHECK(world.spawn() == Entity{1, 1});
}

TEST_CASE("a structural change inside a loop throws before it is made") {
    World world(registry());
    world.spawn(Place{}, Mark{});
    const std::uint64_t before = hash(world);
    CHECK_THROWS_AS(world.each<Place>([&](Entity, Place&) { world.spawn(Place{}); }), std::logic_error);
    CHECK_THROWS_AS(world.each<Place>([&](Entity entity, Place&) { world.destroy(entity); }),
                    std::logic_error);
    CHECK_THROWS_AS(world.each<Place>([&](Entity entity, Place&) { world.add(entity, Flag{}); }),
                    std::logic_error);
    CHECK_THROWS_AS(world.each<Mark>([&](Entity entity, Mark&) { world.remove<Mark>(entity); }),
                    std::logic_error);
    CHECK(hash(world) == before);

    world.each<Place>([&](Entity entity, Place&) { world.remove<Mark>(entity); });
    CHECK(world.count<Mark>() == 0);
}

TEST_CASE("a loop over a const world notices a change made through an alias") {
    World world(registry());
    world.spawn(Place{});
    const Scope<const Place> reader(world);
    CHECK_THROWS_AS(reader.each<Place>([&](Entity, const Place&) { world.spawn(); }), std::logic_error);
}

TEST_CASE("a type must be registered, once, as what it is used for") {
    const World world(registry());
    CHECK_THROWS_AS((void)world.resource<Place>(), std::logic_error);
    CHECK_THROWS_AS((void)world.count<Score>(), std::logic_error);
    CHECK_THROWS_WITH(Registry().component<Place>().resource<Place>(), "Place is registered twice");
}

TEST_CASE("a transient resource is copied but not hashed, and keeps its address") {
    World world(registry());
    World copy = world;
    const Log& log = copy.resource<Log>();
    world.resource<Log>().lines = {1};
    CHECK(hash(world) == hash(copy));
    world.resource<Score>().value = 1;
    CHECK(hash(world) != hash(copy));
    copy = world;
    CHECK(log.lines.size() == 1);
    CHECK(hash(world) == hash(copy));
}

TEST_CASE("a hash does not depend on the order of registration, or on unused components") {
    const Registry other =
        Registry().resource<Score>().component<Mark>().component<Weight>().component<Place>();
    World a(registry());
    World b(other);
    a.spawn(Place{1}, Weight{2}, Mark{3});
    b.spawn(Place{1}, Weight{2}, Mark{3});
    CHECK(hash(a) == hash(b));
}

TEST_CASE("a diff names the entity, the component and the field") {
    World before(registry());
    const Entity entity = before.spawn(Place{1}, Weight{5});
    World after = before;
    after.get<Place>(entity).value = 2;
    remove_component(after, entity, "Weight");
    add_component(after, entity, "Mark").at("value").set_number(7);
    find_resource(after, "Score")->at("value").set_number(9);
    std::string text;
    for (const Change& change : diff(before, after)) {
        text +=
            std::string(change.part) + "." + change.path + " " + change.before + ">" + change.after + "; ";
        CHECK(change.entity == (change.part == "Score" ? Entity{} : entity));
    }
    CHECK(text == "Place.value 1>2; Weight. {value=5}>; Mark. >{value=7}; Score.value 0>9; ");
    CHECK_THROWS_AS(add_component(after, entity, "Score"), reflect::Error);
    CHECK_THROWS_AS(add_component(after, Entity{}, "Mark"), reflect::Error);
}

TEST_CASE("a layout that no world could have is refused") {
    const Layout good{
        .generations = {1, 2}, .free_slots = {1}, .tables = {{{"Place"}, {0}}}, .pools = {{"Mark", {0}}}};
    REQUIRE(import_layout(registry(), good).has<Mark>({0, 1}));
    const auto refused = [&](void (*damage)(Layout&)) {
        Layout layout = good;
        damage(layout);
        CHECK_THROWS_AS(import_layout(registry(), layout), reflect::Error);
    };
    refused([](Layout& layout) { layout.generations[0] = 0; });
    refused([](Layout& layout) { layout.free_slots = {}; });
    refused([](Layout& layout) { layout.free_slots = {1, 1}; });
    refused([](Layout& layout) { layout.free_slots = {0, 1}; });
    refused([](Layout& layout) { layout.free_slots = {1, 2}; });
    refused([](Layout& layout) { layout.tables[0].rows = {0, 0}; });
    refused([](Layout& layout) { layout.tables[0].rows = {0, 2}; });
    refused([](Layout& layout) { layout.tables[0].components = {"Mark"}; });
    refused([](Layout& layout) { layout.tables[0].components = {"Nothing"}; });
    refused([](Layout& layout) { layout.tables[0].components = {"Place", "Place"}; });
    refused([](Layout& layout) { layout.tables.push_back({{"Place"}, {}}); });
    refused([](Layout& layout) { layout.pools[0].rows = {1}; });
    refused([](Layout& layout) { layout.pools[0].rows = {0, 0}; });
}

} // namespace
} // namespace carom::ecs
