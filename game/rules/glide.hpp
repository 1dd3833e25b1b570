// Free flight: a shot moving through empty tiles. It changes nothing but the Flight, so the `projectile` step
// can stream through every shot and leave the few that meet something to `collision`.
#pragma once

#include "game/rules/arena.hpp"

namespace carom {

enum class Contact : std::uint8_t {
    none,   // its allowance for this tick is used up
    body,   // it is in the tile of a body that it has not met
    wall,   // it is on the face of a wall
    mirror, // it is on the edge of a mirror's tile
    edge,   // it is on the edge of the map
    spent,  // its range is used up
};
CAROM_REFLECT_ENUM(Contact, none, body, wall, mirror, edge, spent)

inline void fly(Flight& flight, std::int32_t distance) {
    flight.ray.travelled += distance;
    flight.allowance -= distance;
    flight.range_left -= distance;
}

inline void enter_next_tile(Flight& flight, Offset step) {
    flight.ray.cross(step);
    flight.entry = step;
    flight.met = {};
}

inline bool meets_a_body(const Flight& flight, const Arena& arena) {
    const Tile tile = flight.ray.tile;
    return arena.has_body(arena.map().index(tile)) && (!flight.met || flight.met != arena.body_at(tile));
}

inline Contact contact_at_edge(const Flight& flight, Offset step, const Arena& arena) {
    const Tile tile = flight.ray.tile;
    if (!arena.map().contains(tile + step)) {
        return Contact::edge;
    }
    if (flight.style == WeaponStyle::lob) {
        return Contact::none;
    }
    if (arena.wall_face(tile, step)) {
        return Contact::wall;
    }
    return is_mirror(arena.map().at(tile + step)) ? Contact::mirror : Contact::none;
}

// Moves a shot until something stops it. Gliding again with the world unchanged finds the same contact.
inline Contact glide_anywhere(Flight& flight, const Arena& arena) {
    const bool overhead = flight.style == WeaponStyle::lob;
    Ray& ray = flight.ray;
    for (;;) {
        // Checked before moving too, so a body that walks into a shot cannot pass through it.
        if (!overhead && meets_a_body(flight, arena)) {
            return Contact::body;
        }
        const Offset step = ray.next_step();
        const std::int32_t gap = std::max(0, ray.edge_at(step) - ray.travelled);
        const std::int32_t distance = std::min({gap, std::max(0, flight.allowance), flight.range_left});
        fly(flight, distance);
        if (flight.range_left == 0) {
            return Contact::spent;
        }
        if (distance < gap) {
            return Contact::none;
        }
        if (!arena.plainly_open(ray.tile, step)) {
            if (const Contact contact = contact_at_edge(flight, step, arena); contact != Contact::none) {
                return contact;
            }
        }
        enter_next_tile(flight, step);
    }
}

// The same, and quicker for what nearly every shot does: follow a lane over open floor. There each edge is a
// whole step beyond the last, so nothing is divided.
inline Contact glide(Flight& flight, const Arena& arena) {
    Ray& ray = flight.ray;
    const Offset step = ray.direction;
    int edges = std::max(ray.crossed.x, ray.crossed.y);
    const Offset in_step{edges * step.x * step.x, edges * step.y * step.y};
    if (flight.style == WeaponStyle::lob || length_squared(step) > 2 || ray.crossed != in_step || edges < 0)
        [[unlikely]] {
        return glide_anywhere(flight, arena);
    }
    if (meets_a_body(flight, arena)) {
        return Contact::body;
    }
    for (;; ++edges) {
        const auto edge = static_cast<std::int32_t>(((2 * std::int64_t{edges}) + 1) * ray.length >> 1);
        const std::int32_t gap = std::max(0, edge - ray.travelled);
        const std::int32_t distance = std::min(gap, std::max(0, flight.allowance));
        if (distance >= flight.range_left) [[unlikely]] {
            return glide_anywhere(flight, arena);
        }
        fly(flight, distance);
        if (distance < gap) {
            return Contact::none;
        }
        if (!arena.plainly_open(ray.tile, step)) [[unlikely]] {
            return glide_anywhere(flight, arena);
        }
        enter_next_tile(flight, step);
        if (arena.has_body(arena.map().index(ray.tile))) {
            return Contact::body;
        }
    }
}

} // namespace carom
