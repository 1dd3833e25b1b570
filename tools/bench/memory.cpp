// The heap, as counters: over a long siege, and for each entity of the stress battle.
#include "game/bots/bot.hpp"
#include "game/history/session.hpp"
#include "game/levels/start.hpp"
#include "game/model/resources.hpp"
#include "tools/bench/rows.hpp"
#include "tools/bench/tick_work.hpp"

#include <malloc.h>

namespace carom::bench {
namespace {

double heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

// Nobody could last this long, so the hero and the lantern have all the hull there is.
Simulation endless_siege() {
    ecs::World world = start_run(*base_content(), {.mode = Mode::siege, .seed = 1});
    const Fixed most = Fixed::from_raw(Fixed::raw_limit);
    world.get<Health>(world.resource<Party>().hero) = {most, most};
    world.get<Health>(world.resource<Party>().lantern) = {most, most};
    return {base_content(), std::move(world)};
}

// Stands in for a strong build, so that waves keep coming and going.
void strike_foes(Session& session) {
    const Content& content = session.content();
    std::vector<Entity> foes;
    session.world().each<Creature>([&](Entity entity, const Creature& creature) {
        if (content[creature.kind].role == Role::foe) {
            foes.push_back(entity);
        }
    });
    for (const Entity foe : foes) {
        (void)session.submit(HitInput{foe, {{content.rules.plain_damage, Fixed(100'000)}}});
    }
}

void siege(benchmark::State& state, bool records) {
    constexpr Ticks between_strikes = one_turn * 10;
    const std::unique_ptr<Bot> bot = make_bot("random");
    for ([[maybe_unused]] const auto pass : state) {
        Session session(read_sources(source_folders()), endless_siege(), {.records = records});
        const double at_start = heap_bytes();
        Tick next_strike;
        for (const int ticks : {25'000, 50'000, 100'000}) {
            while (session.simulation().now() < Tick{ticks}) {
                if (session.simulation().now() >= next_strike) {
                    strike_foes(session);
                    next_strike = next_strike + between_strikes;
                }
                if (session.world().resource<Run>().over() ||
                    session.play(bot->decide(session.simulation()))) {
                    state.SkipWithError("the siege ended");
                    return;
                }
            }
            state.counters["kb_at_" + std::to_string(ticks)] = (heap_bytes() - at_start) / 1000;
        }
        state.counters["waves"] = session.world().resource<Waves>().arrived;
    }
}

void bytes_an_entity(benchmark::State& state) {
    const Simulation& battle = steady_battle(10'000, Spread::even);
    for ([[maybe_unused]] const auto pass : state) {
        const double before = heap_bytes();
        const ecs::World copy = battle.world(); // NOLINT(performance-unnecessary-copy-initialization)
        const double bytes = heap_bytes() - before;
        state.counters["bytes"] = bytes / static_cast<double>(copy.size());
        state.counters["world_kb"] = bytes / 1000;
    }
}

} // namespace

void add_memory_rows() {
    benchmark::RegisterBenchmark("memory/siege", siege, false)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("memory/siege_recorded", siege, true)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("memory/entity", bytes_an_entity)->Unit(benchmark::kMillisecond);
}

} // namespace carom::bench
