#include "game/systems/systems.hpp"

#include <span>

namespace carom {
namespace {

constexpr std::size_t batch_size = 64;

// In a horde, a hit spends most of its time waiting for memory. Each loop asks, for a whole batch at once,
// for what the next will read, so that the waits overlap.
void prefetch_batch(HitParts parts, std::span<const Entity> shots) {
    const Arena arena(parts);
    const Occupancy& occupancy = parts.resource<Occupancy>();
    for (const Entity shot : shots) {
        parts.prefetch_place<Flight, Shot>(shot);
    }
    for (const Entity shot : shots) {
        parts.prefetch<Flight, Shot>(shot);
    }
    InlineVector<Entity, batch_size> bodies;
    for (const Entity shot : shots) {
        if (const Flight* flight = parts.find<Flight>(shot)) {
            bodies.push_back(occupancy.bodies[arena.map().index(flight->ray.tile)]);
        }
    }
    for (const Entity body : bodies) {
        parts.prefetch_place<Creature, Statuses>(body);
    }
    for (const Entity body : bodies) {
        parts.prefetch<Abilities, Statuses, Creature, Body, Health>(body);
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
