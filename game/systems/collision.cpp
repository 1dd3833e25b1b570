#include "game/systems/systems.hpp"

#include <span>

namespace carom {
namespace {

constexpr std::size_t batch_size = 64;

struct Meeting {
    Tile tile;
    SideId side; // of the shot
};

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
    InlineVector<Meeting, batch_size> meetings;
    for (const Entity shot : shots) {
        if (const Flight* flight = parts.find<Flight>(shot)) {
            const Shot& payload = parts.get<Shot>(shot);
            meetings.push_back({flight->ray.tile, payload.source.side});
            __builtin_prefetch(&occupancy.bodies[arena.map().index(flight->ray.tile)]);
            __builtin_prefetch(&occupancy.sides[arena.map().index(flight->ray.tile)]);
        }
    }
    for (const Meeting& meeting : meetings) {
        parts.prefetch_place<Creature, Statuses>(occupancy.bodies[arena.map().index(meeting.tile)]);
    }
    for (const Meeting& meeting : meetings) {
        const Entity body = occupancy.bodies[arena.map().index(meeting.tile)];
        parts.prefetch<Abilities, Statuses>(body);
        if (arena.content().harms(meeting.side, arena.side_at(meeting.tile))) {
            parts.prefetch<Creature, Body, Health, Shield, Armour, Resistances>(body);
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
