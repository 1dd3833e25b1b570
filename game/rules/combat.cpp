#include "game/rules/combat.hpp"

#include "game/rules/carry_out.hpp"
#include "game/rules/sweep.hpp"

#include <utility>

namespace carom {
namespace {

// Whether an earlier effect of the same list has been put off, and has yet to happen.
bool awaits_a_displacement(const Commands& queue, std::size_t index) {
    const Source& source = queue.entries[index].source;
    return queue.any_put_off && std::ranges::any_of(queue.entries, [&](const Commands::Entry& entry) {
               const auto* move = std::get_if<command::Displace>(&entry.command);
               return move != nullptr && move->put_off && !entry.done &&
                      entry.source.origin == source.origin && entry.source.owner == source.owner;
           });
}

// No limit on waves leaves a boss between two phases, or a goal's piece uncounted.
bool finishes_a_hit(const Command& command) {
    const auto* change = std::get_if<command::Become>(&command);
    return std::holds_alternative<command::Progress>(command) || (change != nullptr && change->ends_a_phase);
}

} // namespace

int Combat::roll(int count, Tile at) const {
    log(event::Rolled{at});
    return resource<Dice>().magic.below(count);
}

void Combat::run_waiting_commands() const {
    Commands& queue = commands();
    for (std::size_t next = 0; next < queue.entries.size(); ++next) {
        run_command(next);
    }
    queue.entries.clear();
    queue.shots.clear();
    queue.any_put_off = false;
}

void Combat::run_command(std::size_t index) const {
    Commands& queue = commands();
    if (std::exchange(queue.entries[index].done, true)) {
        return;
    }
    // A copy, because carrying it out may add entries.
    const Commands::Entry entry = queue.entries[index];
    const Traced cause = resume(entry.added_under);
    if (std::holds_alternative<command::RunEffect>(entry.command)) {
        // Its commands take its place in the queue, and in the waves.
        queue.context = entry.added_in;
        if (awaits_a_displacement(queue, index)) {
            queue.add(entry.source, entry.command);
            return;
        }
        const std::size_t first = queue.entries.size();
        carry_out(*this, entry.command, entry.source);
        for (std::size_t next = first, end = queue.entries.size(); next < end; ++next) {
            run_command(next);
        }
        return;
    }
    queue.context = {
        .wave = entry.added_in.wave + 1, .parent = static_cast<int>(index), .cause = entry.added_in.cause};
    if (queue.context.wave <= content().rules.event_waves || finishes_a_hit(entry.command)) {
        carry_out(*this, entry.command, entry.source);
    } else {
        log_overflow(event::Limit::event_waves, entry.source.origin);
    }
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
