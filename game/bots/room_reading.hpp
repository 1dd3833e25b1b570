// A bot's reading of the room at the start of a turn: who is coming, where they will stand, and how far
// things are.
#pragma once

#include "game/bots/handicap.hpp"
#include "game/bots/kind_figures.hpp"
#include "game/bots/points.hpp"
#include "game/bots/responses.hpp"
#include "game/bots/traffic.hpp"
#include "game/rules/arena.hpp"
#include "game/sim/simulation.hpp"

#include <map>
#include <optional>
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
    bool quarry = false; // a boss, or a piece that the goal wants struck
};

// Nothing here depends on where the panes and spirits stand, so one reading can judge any arrangement of
// them.
class RoomReading {
public:
    // `world` must outlive it, and has a living hero.
    RoomReading(const ecs::World& world, Handicap handicap);

    [[nodiscard]] const ecs::World& world() const { return *world_; }
    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] Handicap handicap() const { return handicap_; }
    [[nodiscard]] Tile hero() const { return hero_; }
    // The lantern's tile, or the hero's if there is none.
    [[nodiscard]] Tile home() const { return home_; }
    [[nodiscard]] const Distances& to_home() const { return to_home_; }
    // The most pressing first.
    [[nodiscard]] const std::vector<Threat>& threats() const { return threats_; }
    // To where the hero is needed: an errand, the most pressing threat, or else home.
    [[nodiscard]] const Distances& to_fight() const { return to_fight_; }
    // For how many turns the last wave has outstayed its time. The hero had then better go and finish it.
    [[nodiscard]] int overdue() const { return overdue_; }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }
    // What a hit of this size is worth on a typical foe of this room, in points.
    [[nodiscard]] double worth_of_hit(double damage) const;
    // The same two for the quarry, which may care for nothing but long shots. A shot that falls short of what
    // it takes is given a part of the worth, as a step on the way.
    [[nodiscard]] const std::optional<Traffic>& quarry_traffic() const { return quarry_traffic_; }
    [[nodiscard]] double worth_on_quarry(double damage, int multiplier) const;
    // What one hit is worth on this creature, which is in the room.
    [[nodiscard]] double worth_on(Entity foe, double damage, int multiplier, bool captured) const;
    // The pieces that the goal wants brought together with the lantern, nearest first.
    [[nodiscard]] const std::vector<Tile>& errands() const { return errands_; }
    [[nodiscard]] bool lantern_follows() const;
    // `figures_of`, worked out once for each kind.
    [[nodiscard]] const KindFigures& figures(CreatureId kind) const;

private:
    [[nodiscard]] std::vector<Threat> find_threats() const;
    [[nodiscard]] Threat size_up(Entity foe, CreatureId kind, Tile tile) const;
    // Where a foe that makes for home will be after one more step.
    [[nodiscard]] Tile onward(CreatureId kind, Tile tile) const;
    [[nodiscard]] std::vector<Tile> find_errands() const;
    [[nodiscard]] Tile destination() const;
    void add_route(Traffic& traffic, CreatureId kind, Tile from, int turns, double chance);
    void foresee_traffic();

    const ecs::World* world_;
    Arena arena_;
    Handicap handicap_;
    mutable std::map<CreatureId, KindFigures> figures_;
    int overdue_;
    Tile hero_;
    Tile home_;
    Distances to_home_;
    std::vector<Threat> threats_;
    std::vector<Tile> errands_;
    Distances to_fight_;

    Traffic traffic_;
    std::optional<Traffic> quarry_traffic_;
    mutable std::map<CreatureId, Responses> responses_;
    mutable std::map<std::pair<int, int>, double> worths_on_quarry_;
    mutable std::vector<double> worths_of_hits_; // by whole damage, and negative until first needed
};

} // namespace carom
