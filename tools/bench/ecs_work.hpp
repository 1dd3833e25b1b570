// The work of the ecs/ rows, written once, so that every contender does exactly the same.
//
// A contender wraps one library's best form:
//
//     Handle create(Position, Velocity)       void destroy(Handle)
//     void add<T>(Handle, T)                  void remove<T>(Handle)
//     void each2(visit(Position&, const Velocity&))
//     void each3(visit(Position&, const Velocity&, const Mass&))
//     const Position* find(Handle)            void copy_from(const Contender&)
//     std::size_t count<T>()
//
// Each row then checks the contender's result against plain arithmetic, and fails if they differ.
#pragma once

#include "engine/core/random.hpp"
#include "engine/reflect/describe.hpp"

#include <benchmark/benchmark.h>

#include <cstdint>
#include <memory>
#include <numeric>
#include <string>
#include <vector>

namespace carom::bench {

struct Position {
    std::uint32_t x = 0;
    std::uint32_t y = 0;
};
CAROM_REFLECT(Position, x, y)

struct Velocity {
    std::uint32_t x = 0;
    std::uint32_t y = 0;
};
CAROM_REFLECT(Velocity, x, y)

struct Mass {
    std::uint32_t value = 0;
};
CAROM_REFLECT(Mass, value)

// Comes and goes, as a status does.
struct Burning {
    static constexpr bool sparse = true;
    std::uint32_t heat = 0;
};
CAROM_REFLECT(Burning, heat)

// Five of these, in 20 combinations, split the entities among archetypes.
template <int Number>
struct Extra {
    std::uint32_t value = 0;
};
CAROM_REFLECT(Extra<0>, value)
CAROM_REFLECT(Extra<1>, value)
CAROM_REFLECT(Extra<2>, value)
CAROM_REFLECT(Extra<3>, value)
CAROM_REFLECT(Extra<4>, value)

inline constexpr std::uint32_t archetypes = 20;

template <class Contender>
class EcsRows {
public:
    static void create(benchmark::State& state) {
        std::unique_ptr<Contender> world;
        for ([[maybe_unused]] const auto pass : state) {
            state.PauseTiming();
            world = std::make_unique<Contender>();
            state.ResumeTiming();
            for (std::uint32_t number = 0; number < size(state); ++number) {
                world->create({number, 0}, {1, 2});
            }
        }
        finish(state, sum(*world) == triangle(state));
    }

    static void iterate2(benchmark::State& state) {
        Contender world;
        fill(world, state);
        for ([[maybe_unused]] const auto pass : state) {
            world.each2([](Position& position, const Velocity& velocity) {
                position.x += velocity.x;
                position.y += velocity.y;
            });
            benchmark::ClobberMemory();
        }
        finish(state, sum(world) == triangle(state) + (3 * visits(state)));
    }

    static void iterate3(benchmark::State& state) {
        Contender world;
        fill_with_churn(world, state);
        for ([[maybe_unused]] const auto pass : state) {
            world.each3([](Position& position, const Velocity& velocity, const Mass& mass) {
                position.x += velocity.x + mass.value;
                position.y += velocity.y + mass.value;
            });
            benchmark::ClobberMemory();
        }
        finish(state, sum(world) == triangle(state) + (13 * visits(state)));
    }

    // Of Burning, which is sparse, or of Mass, which moves an entity to another table if there are tables.
    template <class T>
    static void add_remove(benchmark::State& state) {
        Contender world;
        const std::vector<Handle> handles = shuffled(fill(world, state));
        bool right = true;
        for ([[maybe_unused]] const auto pass : state) {
            for (const Handle handle : handles) {
                world.add(handle, T{1});
            }
            right = right && world.template count<T>() == handles.size();
            for (const Handle handle : handles) {
                world.template remove<T>(handle);
            }
        }
        finish(state, right && world.template count<T>() == 0);
    }

    static void destroy(benchmark::State& state) {
        std::unique_ptr<Contender> world;
        std::vector<Handle> handles;
        for ([[maybe_unused]] const auto pass : state) {
            state.PauseTiming();
            world = std::make_unique<Contender>();
            handles = shuffled(fill(*world, state));
            state.ResumeTiming();
            for (const Handle handle : handles) {
                world->destroy(handle);
            }
        }
        finish(state, sum(*world) == 0 && world->find(handles.front()) == nullptr);
    }

    static void get(benchmark::State& state) {
        Contender world;
        const std::vector<Handle> handles = shuffled(fill(world, state));
        std::uint64_t total = 0;
        for ([[maybe_unused]] const auto pass : state) {
            total = 0;
            for (const Handle handle : handles) {
                if (const Position* position = world.find(handle)) {
                    total += position->x;
                }
            }
            benchmark::DoNotOptimize(total);
        }
        finish(state, total == triangle(state));
    }

    static void copy(benchmark::State& state) {
        Contender world;
        const std::vector<Handle> handles = fill(world, state);
        Contender target;
        for ([[maybe_unused]] const auto pass : state) {
            target.copy_from(world);
            benchmark::ClobberMemory();
        }
        finish(state, sum(target) == triangle(state) && target.find(handles.back()) != nullptr);
    }

private:
    using Handle = typename Contender::Handle;

    static std::uint32_t size(const benchmark::State& state) {
        return static_cast<std::uint32_t>(state.range(0));
    }
    static std::uint64_t visits(const benchmark::State& state) { return state.range(0) * state.iterations(); }
    static std::uint64_t triangle(const benchmark::State& state) {
        return state.range(0) * (state.range(0) - 1) / 2;
    }

    static std::uint64_t sum(Contender& world) {
        std::uint64_t total = 0;
        world.each2([&](const Position& position, const Velocity&) {
            total += std::uint64_t{position.x} + position.y;
        });
        return total;
    }

    static std::vector<Handle> fill(Contender& world, const benchmark::State& state) {
        std::vector<Handle> handles(size(state));
        for (std::uint32_t number = 0; number < handles.size(); ++number) {
            handles[number] = world.create({number, 0}, {1, 2});
        }
        return handles;
    }

    template <class List>
    static List shuffled(List list) {
        Random::stream(1, "order").shuffle(list);
        return list;
    }

    template <int... Numbers>
    static Handle create_mixed(Contender& world, std::uint32_t number,
                               std::integer_sequence<int, Numbers...>) {
        const Handle handle = world.create({number, 0}, {1, 2});
        world.add(handle, Mass{5});
        ((((number % archetypes) >> Numbers & 1U) != 0 ? world.add(handle, Extra<Numbers>{}) : void()), ...);
        return handle;
    }

    // Half of the entities are destroyed and made again, in random order.
    static void fill_with_churn(Contender& world, const benchmark::State& state) {
        constexpr std::make_integer_sequence<int, 5> extras;
        std::vector<Handle> handles(size(state));
        std::vector<std::uint32_t> numbers(handles.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        for (const std::uint32_t number : numbers) {
            handles[number] = create_mixed(world, number, extras);
        }
        numbers = shuffled(numbers);
        numbers.resize(numbers.size() / 2);
        for (const std::uint32_t number : numbers) {
            world.destroy(handles[number]);
        }
        for (const std::uint32_t number : shuffled(numbers)) {
            create_mixed(world, number, extras);
        }
    }

    static void finish(benchmark::State& state, bool right) {
        state.SetItemsProcessed(static_cast<std::int64_t>(visits(state)));
        if (!right) {
            state.SkipWithError("the result is wrong");
        }
    }
};

inline void add_ecs_row(const std::string& operation, const std::string& who,
                        void (*run)(benchmark::State&)) {
    benchmark::RegisterBenchmark(("ecs/" + operation + "/" + who).c_str(), run)
        ->Arg(10'000)
        ->Arg(100'000)
        ->Arg(1'000'000)
        ->Unit(benchmark::kMicrosecond);
}

// `Triple` is the form to use when a loop takes three components.
template <class Pair, class Triple = Pair>
void add_ecs_rows(const std::string& who) {
    add_ecs_row("create", who, EcsRows<Pair>::create);
    add_ecs_row("iterate2", who, EcsRows<Pair>::iterate2);
    add_ecs_row("iterate3", who, EcsRows<Triple>::iterate3);
    add_ecs_row("add_remove", who, EcsRows<Pair>::template add_remove<Burning>);
    add_ecs_row("move_row", who, EcsRows<Pair>::template add_remove<Mass>);
    add_ecs_row("destroy", who, EcsRows<Pair>::destroy);
    add_ecs_row("get", who, EcsRows<Pair>::get);
    add_ecs_row("copy", who, EcsRows<Pair>::copy);
}

} // namespace carom::bench
