#include "game/rules/combat.hpp"

#include "game/rules/carry_out.hpp"
#include "game/rules/sweep.hpp"

namespace carom {

int Combat::roll(int count, Tile at) const {
    log(event::Rolled{at});
    return resource<Dice>().magic.below(count);
}

void Combat::run_waiting_commands() const {
    Commands& queue = commands();
    for (std::size_t next = 0; next < queue.entries.size(); ++next) {
        // A copy, because carrying it out may add entries.
        const Commands::Entry entry = queue.entries[next];
        queue.context = {
            .wave = entry.added_in.wave + 1, .parent = static_cast<int>(next), .cause = entry.added_in.cause};
        if (queue.context.wave <= content().rules.event_waves) {
            carry_out(*this, entry.command, entry.source);
        } else {
            log_overflow(event::Limit::event_waves);
        }
    }
    queue.entries.clear();
    queue.shots.clear();
}

void Combat::sweep_instant_shots() const {
    std::vector<Entity>& instant_shots = commands().instant_shots;
    // By index, because a sweep may spawn more.
    for (std::size_t next = 0; next < instant_shots.size(); ++next) { // NOLINT(modernize-loop-convert)
        sweep_shot(*this, instant_shots[next]);
    }
    instant_shots.clear();
}

void Combat::settle_between_ticks() const {
    settle();
    commands().workload = {};
}

} // namespace carom
