#include "game/systems/systems.hpp"

#include <span>

namespace carom {
namespace {

constexpr std::size_t batch_size = 32;

template <class Component>
void prefetch(HitParts parts, Entity entity, std::size_t bytes = 1) {
    constexpr std::size_t cache_line = 64;
    if (const void* component = parts.find<Component>(entity)) {
        for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
            __builtin_prefetch(static_cast<const char*>(component) + offset);
        }
    }
}

// In a horde, a hit spends most of its time waiting for memory. Asking for a batch at once overlaps the
// waits.
void prefetch_batch(HitParts parts, std::span<const Entity> shots) {
    const Arena arena(parts);
    for (const Entity shot : shots) {
        prefetch<Flight>(parts, shot, sizeof(Flight) + 1);
        prefetch<Shot>(parts, shot);
    }
    InlineVector<std::pair<Entity, Entity>, batch_size> meetings;
    for (const Entity shot : shots) {
        if (const Flight* flight = parts.find<Flight>(shot)) {
            meetings.push_back({shot, arena.body_at(flight->ray.tile)});
        }
    }
    for (const auto& [shot, body] : meetings) {
        prefetch<Creature>(parts, body);
        prefetch<Abilities>(parts, body);
        prefetch<Statuses>(parts, body, 3 * sizeof(StatusStack));
    }
    for (const auto& [shot, body] : meetings) {
        if (!body || arena.content().harms(parts.get<Shot>(shot).source.side, arena.side_of(body))) {
            // The lists in a shot are long and mostly empty, so only their heads are wanted.
            const Shot& lists = parts.get<Shot>(shot);
            __builtin_prefetch(&lists.damage.modifiers.items[2]);
            __builtin_prefetch(&lists.runes);
            prefetch<Body>(parts, body);
            prefetch<Health>(parts, body);
            prefetch<Shield>(parts, body);
            prefetch<Armour>(parts, body);
            prefetch<Resistances>(parts, body);
        }
    }
}

} // namespace

void collision_system(ecs::Res<Contacts> contacts, HitParts parts, Cascade cascade) {
    const std::span<const Entity> shots = contacts->shots;
    for (std::size_t next = 0; next < shots.size(); ++next) {
        if (next % batch_size == 0 && next + batch_size <= shots.size()) {
            prefetch_batch(parts, shots.subspan(next, batch_size));
        }
        cascade.sweep(shots[next]);
        cascade.settle();
    }
    contacts->shots.clear();
}

} // namespace carom
