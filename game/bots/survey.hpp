// A bot's reading of the room at the start of a turn: who is coming, where they will stand, and how far
// things are.
#pragma once

#include "game/bots/figures.hpp"
#include "game/bots/handicap.hpp"
#include "game/bots/menace.hpp"
#include "game/bots/traffic.hpp"
#include "game/rules/arena.hpp"
#include "game/sim/simulation.hpp"

#include <map>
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
    Entity foe; // none until it has come
    CreatureId kind;
    Tile tile;
    Tile post; // where it will be in a few turns
    double urgency = 0;
    bool melee = false;
};

// Nothing here depends on where the panes and spirits stand, so one survey can judge any arrangement of them.
class Survey {
public:
    // `world` must outlive it, and has a living hero.
    Survey(const ecs::World& world, Handicap handicap);

    [[nodiscard]] const ecs::World& world() const { return *world_; }
    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] Handicap handicap() const { return handicap_; }
    [[nodiscard]] Tile hero() const { return hero_; }
    // The lantern's tile, or the hero's if there is none.
    [[nodiscard]] Tile home() const { return home_; }
    [[nodiscard]] const Distances& to_home() const { return to_home_; }
    // The most pressing first.
    [[nodiscard]] const std::vector<Threat>& threats() const { return threats_; }
    // To the most pressing threat, or else home.
    [[nodiscard]] const Distances& to_fight() const { return to_fight_; }
    // For how many turns the last wave has outstayed its time. The hero had then better go and finish it.
    [[nodiscard]] int overdue() const { return overdue_; }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }
    // What a hit of this size is worth on a typical foe of this room, in points.
    [[nodiscard]] double worth_of_hit(double damage) const;
    // Of a shot that so many turners have turned, as the laws have it.
    [[nodiscard]] int multiplier(int turners) const { return multiplies_ ? 1 + turners : 1; }
    // `figures_of`, worked out once for each kind.
    [[nodiscard]] const Figures& figures(CreatureId kind) const;

private:
    [[nodiscard]] std::vector<Threat> find_threats() const;
    [[nodiscard]] Threat size_up(Entity foe, CreatureId kind, Tile tile) const;
    // Where a foe that makes for home will be after one more step.
    [[nodiscard]] Tile onward(CreatureId kind, Tile tile) const;
    void add_route(CreatureId kind, Tile from, int turns, double chance);
    void foresee_traffic();

    const ecs::World* world_;
    Arena arena_;
    Handicap handicap_;
    mutable std::map<CreatureId, Figures> figures_;
    int overdue_;
    Tile hero_;
    Tile home_;
    Distances to_home_;
    std::vector<Threat> threats_;
    Distances to_fight_;

    bool multiplies_;
    Traffic traffic_;
    mutable std::vector<double> worths_of_hits_; // by whole damage, and negative until first needed
};

} // namespace carom
