// The step that docs/schedule.md adds, and the edges that it gives it.
#pragma once

#include "game/systems/systems.hpp"
#include "schedule/schedule.hpp"

#include <algorithm>

namespace carom {

inline void warmth_system(Arena arena, ecs::Scope<Health> bodies) {
    const Party& party = arena.party();
    if (arena.living(party.hero) && arena.living(party.lantern) &&
        adjacent(arena.tile_of(party.hero), arena.tile_of(party.lantern))) {
        Health& health = bodies.get<Health>(party.hero);
        health.hull = std::min(health.max_hull, health.hull + Fixed(1));
    }
}

inline void add_warmth_without_edges(schedule::Schedule& schedule) {
    schedule.add("warmth", warmth_system);
}

inline void add_warmth_by_convention(schedule::Schedule& schedule) {
    using schedule::Convention;
    schedule.add("warmth", warmth_system).after("status", "it seemed as good a place as any", Convention{});
    schedule.step("death").after("warmth", "the dead are cleared last", Convention{});
}

inline void add_warmth(schedule::Schedule& schedule) {
    using schedule::Convention;
    using schedule::Witness;
    schedule.add("warmth", warmth_system)
        .after("status", "a pulse is felt before it is mended", Witness{"warmth_and_pulses"});
    schedule.step("death").after("warmth", "the dead are cleared last", Convention{});
}

} // namespace carom
