#include "game/rules/invariants.hpp"
#include "game/stress/stress.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocations = 0;

} // namespace

// These replace the allocator for the whole test program, to count its calls.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* block = operator new(size, std::nothrow)) {
        return block;
    }
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    std::free(block);
}

namespace carom {
namespace {

constexpr int creatures = 100;

// Returns how many creatures were killed.
int fight(Simulation& battle, int ticks) {
    int kills = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        battle.tick();
        for (const Event& event : battle.events()) {
            kills += event.as<event::Killed>() != nullptr ? 1 : 0;
        }
        battle.clear_events();
    }
    return kills;
}

TEST_CASE("the stress battle replaces its dead and its shots, and stays sound") {
    for (const Spread spread : {Spread::even, Spread::clumped}) {
        Simulation battle = stress_battle(test::base_content(), creatures, spread);
        REQUIRE(fight(battle, 100) > 10);
        CHECK(battle.world().count<Creature>() >= creatures);
        CHECK(battle.world().count<Creature>() < creatures * 2);
        CHECK(battle.world().count<Flight>() >= creatures * 5);
        CHECK_FALSE(broken_invariant(battle.world()));
    }
}

TEST_CASE("once its buffers have grown, a battle is copied and ticked without allocating") {
    const Simulation start = stress_battle(test::base_content(), creatures);
    Simulation battle = start;
    const std::size_t cold = allocations;
    REQUIRE(fight(battle, 100) > 10);
    REQUIRE(allocations > cold);

    const std::size_t warm = allocations;
    battle = start;
    fight(battle, 100);
    const std::size_t made = allocations - warm;
    CHECK(made == 0);
}

} // namespace
} // namespace carom
