// Whatever feeds shots into the machine, and what its lanes promise for the turns after this one.
//
// A promise is the damage to expect along a lane, from the traffic on each tile, or that one more pane
// there could reach, and the shot's multiplier. It is the only reason that a bot has to build anything which
// does not pay at once.
#pragma once

#include "game/bots/survey.hpp"

#include <span>
#include <vector>

namespace carom {

enum class Gunner : std::uint8_t { hero, spirit, foe };

struct Gun {
    Gunner gunner = Gunner::spirit;
    LaneShot shot;
    double damage = 0;
    double shots = 1;    // a turn
    bool swivels = true; // it may take any lane, and not only `shot.lane`
    Entity owner;
    const WeaponDef* free_aim = nullptr; // if it keeps to no lane
};

// The gun of a kind that has a weapon, if it stood like this.
Gun gun_of(const Survey& survey, CreatureId kind, Tile tile, Direction facing);

// The spark, if the hero has one, and then the armed spirits.
std::vector<Gun> own_guns(const Survey& survey, const ecs::World& world);

// The lanes that it may take. A spirit that does not swivel takes the one that it faces in `arena`.
std::span<const Direction> lanes_of(const Arena& arena, const Gun& gun);

// Traces the lane as if the shot pierced, since the bodies in it may have moved by then.
void trace_through(const Arena& arena, const Gun& gun, Direction lane, std::vector<LaneStep>& steps);

// What a traced shot would deal at this step, before armour.
double damage_at(const Survey& survey, const Gun& gun, const LaneStep& step);

// In points. A gun's promise is the root of the sum of the squares of its lanes', so that one strong lane
// outweighs several weak ones.
double promise_of_lane(const Survey& survey, const Arena& arena, const Gun& gun,
                       std::span<const LaneStep> steps);
// `steps` is scratch memory.
double promise_of(const Survey& survey, const Arena& arena, const Gun& gun, std::vector<LaneStep>& steps);

} // namespace carom
