#include "game/rules/sweep.hpp"
#include "game/systems/systems.hpp"

#include <span>

namespace carom {
namespace {

constexpr std::size_t batch_size = 32;

template <class Component>
void prefetch(const Combat& combat, Entity entity, std::size_t bytes = 1) {
    constexpr std::size_t cache_line = 64;
    if (const void* component = combat.find<Component>(entity)) {
        for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
            __builtin_prefetch(static_cast<const char*>(component) + offset);
        }
    }
}

// In a horde, a hit spends most of its time waiting for memory. Asking for a batch at once overlaps the
// waits.
void prefetch_batch(const Combat& combat, std::span<const Entity> shots) {
    for (const Entity shot : shots) {
        prefetch<Flight>(combat, shot, sizeof(Flight) + 1);
        prefetch<Shot>(combat, shot);
    }
    InlineVector<std::pair<Entity, Entity>, batch_size> meetings;
    for (const Entity shot : shots) {
        if (const Flight* flight = combat.find<Flight>(shot)) {
            meetings.push_back({shot, combat.arena().body_at(flight->ray.tile)});
        }
    }
    for (const auto& [shot, body] : meetings) {
        prefetch<Creature>(combat, body);
        prefetch<Abilities>(combat, body);
        prefetch<Statuses>(combat, body, 3 * sizeof(StatusStack));
    }
    for (const auto& [shot, body] : meetings) {
        if (!body ||
            combat.content().harms(combat.get<Shot>(shot).source.side, combat.arena().side_of(body))) {
            // The lists in a shot are long and mostly empty, so only their heads are wanted.
            const Shot& lists = combat.get<Shot>(shot);
            __builtin_prefetch(&lists.damage.modifiers.items[2]);
            __builtin_prefetch(&lists.runes);
            prefetch<Body>(combat, body);
            prefetch<Health>(combat, body);
            prefetch<Shield>(combat, body);
            prefetch<Armour>(combat, body);
            prefetch<Resistances>(combat, body);
        }
    }
}

} // namespace

void collision_system(ecs::Res<Contacts> contacts, Combat combat) {
    const std::span<const Entity> shots = contacts->shots;
    for (std::size_t next = 0; next < shots.size(); ++next) {
        if (next % batch_size == 0 && next + batch_size <= shots.size()) {
            prefetch_batch(combat, shots.subspan(next, batch_size));
        }
        sweep_shot(combat, shots[next]);
        combat.settle();
    }
    contacts->shots.clear();
}

} // namespace carom
