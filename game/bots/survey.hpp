// A bot's reading of the room at the start of a turn: who is coming, where they will stand, and how far
// things are.
#pragma once

#include "game/rules/arena.hpp"
#include "game/sim/simulation.hpp"

#include <vector>

namespace carom {

// `simulation` without what a player cannot know: the seed, the dice, and any wave whose gates are not yet
// marked.
Simulation as_seen(const Simulation& simulation);

// Steps from each tile to one goal, round walls and chasms but through bodies.
class Distances {
public:
    Distances(const Map& map, Tile goal);

    [[nodiscard]] int from(Tile tile) const;
    // The neighbour that is nearest the goal, or `tile` itself there.
    [[nodiscard]] Tile step_from(Tile tile) const;

private:
    const Map* map_;
    std::vector<int> steps_;
};

// A foe in the room, or one whose gate is marked.
struct Threat {
    Tile tile;
    Tile post;        // where it will be in a few turns
    double share = 0; // of the danger of them all
    Fixed reach;      // of its weapon, if that looses shots that can be turned
    Offset guard;     // the way that it faces, if it sends back shots from there
    bool melee = false;
    bool present = false;
};

// How much a bot minds a healthy foe of this kind, in points. A point is about one hull of the hero's.
double danger_of(const CreatureDef& kind);

bool is_hostile(const Content& content, const Creature& creature);

// Whether this kind turns shots in this way.
bool turns_shots(const Content& content, const CreatureDef& kind, Turns how);

class Survey {
public:
    // `world` must outlive it, and has a living hero.
    explicit Survey(const ecs::World& world);

    [[nodiscard]] const ecs::World& world() const { return *world_; }
    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] Tile hero() const { return hero_; }
    // The lantern's tile, or the hero's if there is none.
    [[nodiscard]] Tile home() const { return home_; }
    [[nodiscard]] const Distances& to_home() const { return to_home_; }
    // The most pressing first.
    [[nodiscard]] const std::vector<Threat>& threats() const { return threats_; }
    // To the most pressing threat, or else home.
    [[nodiscard]] const Distances& to_fight() const { return to_fight_; }
    // Whether the last wave came so long ago that the hero had better go and finish it.
    [[nodiscard]] bool dragging() const { return dragging_; }

private:
    [[nodiscard]] std::vector<Threat> find_threats() const;
    [[nodiscard]] Threat size_up(const CreatureDef& kind, Tile tile, bool present) const;

    const ecs::World* world_;
    Arena arena_;
    Tile hero_;
    Tile home_;
    Distances to_home_;
    std::vector<Threat> threats_;
    Distances to_fight_;
    bool dragging_;
};

} // namespace carom
