// How good a forecast world is for the hero, in points. Only differences between two worlds mean anything.
#pragma once

#include "game/bots/siting.hpp"

namespace carom {

// What a bot denies itself. It plays as well as it can with the rest.
struct Handicap {
    bool wands = true;
    bool spirits = true;
};

class Appraiser {
public:
    Appraiser(const Survey& survey, Handicap handicap) : survey_(&survey), handicap_(handicap) {}

    // The foes, the lantern, the spirits and the pack.
    [[nodiscard]] double standing(const ecs::World& world);
    // The hero's hull, apart from the rest because later wounds can still be dodged.
    [[nodiscard]] static double hero_health(const ecs::World& world);
    // How good a tile is for the hero to be on: near enough to act, and out of harm's way.
    [[nodiscard]] double footing(Tile tile) const;
    [[nodiscard]] double use_of(CreatureId spirit, const Body& body);

    // A spirit of less use than this is better recalled.
    static constexpr double least_use = 0.25;

private:
    [[nodiscard]] double menace(const ecs::World& world, Entity foe) const;
    [[nodiscard]] double supplies(const ecs::World& world, int spirits) const;

    const Survey* survey_;
    Handicap handicap_;
    std::vector<Site> judged_;
};

} // namespace carom
