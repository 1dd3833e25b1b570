// How good a forecast world is for the hero, in points. Only differences between two worlds mean anything.
#pragma once

#include "game/bots/room_reading.hpp"

namespace carom {

class Appraiser {
public:
    explicit Appraiser(const RoomReading& reading) : reading_(&reading) {}

    // The foes, the lantern, the spirits and the pack.
    [[nodiscard]] double standing(const ecs::World& world) const;
    // What the machine, as it stands there, promises for later turns.
    [[nodiscard]] double prospects(const ecs::World& world) const;
    // The hero's hull, apart from the rest because later wounds can still be dodged.
    [[nodiscard]] static double hero_health(const ecs::World& world);
    // How good a tile is for the hero to be on: near enough to act, and out of harm's way.
    [[nodiscard]] double footing(Tile tile) const;
    // `danger_of`, and more as the foe comes within range of home.
    [[nodiscard]] double danger_at(CreatureId foe, Tile tile) const;

private:
    [[nodiscard]] double cost_of(const ecs::World& world, Entity foe) const;
    [[nodiscard]] double supplies(const ecs::World& world, int spirits) const;

    const RoomReading* reading_;
};

} // namespace carom
