// Whatever feeds shots into the machine, and what its lanes promise for the turns after this one.
//
// A promise is the damage to expect along a lane, from the traffic on each tile, or that one more pane
// there could reach, and the shot's multiplier. It is the only reason that a bot has to build anything which
// does not pay at once.
#pragma once

#include "game/bots/room_reading.hpp"

#include <span>
#include <vector>

namespace carom {

// How far a bot follows a shot in order to guess at it. The forecasts of its best guesses have no such limit.
inline constexpr std::size_t steps_followed = 48;

enum class Gunner : std::uint8_t { hero, spirit, foe };

struct Gun {
    Gunner gunner = Gunner::spirit;
    NewShot shot;
    bool pierces = false;
    double shots = 1;    // a turn
    bool swivels = true; // it may take any lane, and not only that of `shot`
    Entity owner;
    const WeaponDef* laneless = nullptr; // its weapon, if that is a lob or a blow

    [[nodiscard]] Tile from() const { return shot.flight.ray.tile; }
};

// The gun of a kind that has a weapon, if it stood like this.
Gun gun_of(const RoomReading& reading, CreatureId kind, Tile tile, Direction facing);

// The spark, if the hero has one, and then the armed spirits.
std::vector<Gun> own_guns(const RoomReading& reading, const ecs::World& world);

// The lanes that it may take. A spirit that does not swivel takes the one that it faces in `arena`.
std::span<const Direction> lanes_of(const Arena& arena, const Gun& gun);

// Flies its shot through the bodies in the lane, since they may have moved by then.
std::span<const LaneStep> fly_through(DryRun& dry_run, const Gun& gun, Direction lane);

// What a shot would deal at this step, before armour. One with no damage of its own does its harm through
// hooks.
double damage_at(const LaneStep& step);

// In points. A gun's promise is the root of the sum of the squares of its lanes', so that one strong lane
// outweighs several weak ones.
double promise_of_lane(const RoomReading& reading, const Arena& arena, const Gun& gun,
                       std::span<const LaneStep> steps);
// `dry_run` is of the same arena.
double promise_of(const RoomReading& reading, const Arena& arena, const Gun& gun, DryRun& dry_run);

} // namespace carom
