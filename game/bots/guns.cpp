#include "game/bots/guns.hpp"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

// How many later turns count. A spirit stays put, whereas the hero will have other things to do.
constexpr double spirit_turns = 4;
constexpr double hero_turns = 1.5;
// The chance that a pane on one tile of a lane would bend the shot into a foe.
constexpr double chance_to_aim = 0.05;

double turns_counted(const Survey& survey, const Gun& gun) {
    const bool stays = gun.gunner != Gunner::hero || !survey.handicap().stirs;
    return (stays ? spirit_turns : hero_turns) * (survey.dragging() ? 0.5 : 1);
}

double promise_of_free_aim(const Survey& survey, const Arena& arena, const Gun& gun) {
    double missed = 1;
    arena.each_floor_within(gun.shot.from, gun.free_aim->range, [&](Tile tile) {
        if (survey.traffic(tile) > 0.04 &&
            (!gun.free_aim->targeter->needs_line() || arena.in_sight(gun.shot.from, tile))) {
            missed *= 1 - survey.traffic(tile);
        }
    });
    return (1 - missed) * gun.damage * gun.shots * turns_counted(survey, gun);
}

} // namespace

Gun gun_of(const Survey& survey, CreatureId kind, Tile tile, Direction facing) {
    const Content& content = survey.arena().content();
    const Figures& figures = survey.figures(kind);
    return {
        .gunner = kind == content.hero ? Gunner::hero : Gunner::spirit,
        .shot = {tile, facing, content.hero_side, figures.weapon->flight, figures.pierces, figures.rebounds},
        .damage = figures.damage,
        .shots = figures.attacks_a_turn,
        .swivels = !figures.directional,
        .free_aim = figures.keeps_to_lanes ? nullptr : figures.weapon};
}

std::vector<Gun> own_guns(const Survey& survey, const ecs::World& world) {
    std::vector<Gun> guns;
    const Content& content = survey.arena().content();
    const Body* hero = world.find<Body>(world.resource<Party>().hero);
    if (hero != nullptr && world.resource<HeroGear>().spark) {
        guns.push_back(gun_of(survey, content.hero, hero->tile, hero->facing));
    }
    world.each<Bound, Creature, Body>(
        [&](Entity spirit, const Bound&, const Creature& creature, const Body& body) {
            if (survey.figures(creature.kind).weapon != nullptr && !is_hostile(content, creature)) {
                guns.emplace_back(gun_of(survey, creature.kind, body.tile, body.facing)).owner = spirit;
            }
        });
    return guns;
}

std::span<const Direction> lanes_of(const Arena& arena, const Gun& gun) {
    if (gun.free_aim != nullptr) {
        return {};
    }
    if (gun.swivels) {
        return all_directions;
    }
    const Body* body = arena.find<Body>(gun.owner);
    return {body != nullptr ? &body->facing : &gun.shot.lane, 1};
}

void trace_through(const Arena& arena, const Gun& gun, Direction lane, std::vector<LaneStep>& steps) {
    LaneShot shot = gun.shot;
    shot.lane = lane;
    shot.pierces = true;
    trace_lane(arena, shot, steps);
}

double damage_at(const Survey& survey, const Gun& gun, const LaneStep& step) {
    return gun.damage * step.share.to_double() * survey.multiplier(step.turners);
}

double promise_of_lane(const Survey& survey, const Gun& gun, std::span<const LaneStep> steps) {
    const Content& content = survey.arena().content();
    const HeroGear& gear = survey.world().resource<HeroGear>();
    const bool can_aim = gear.pane && survey.handicap().adjusts_in_a_fight();
    // There is one adjustment for all the guns, and the spark most often gets it.
    const double aim = can_aim ? chance_to_aim * (gun.gunner == Gunner::hero ? 1 : 0.2) : 0;
    const int reach = range_squared(gear.reach);
    const Tile hero = gun.gunner == Gunner::hero ? gun.shot.from : survey.hero();
    double promise = 0;
    double flying = 1;
    for (const LaneStep& step : steps) {
        if (step.side == content.hero_side && !step.turned) {
            const double aimed = length_squared(step.tile - hero) <= reach ? aim : 0;
            const double chance = std::min(survey.traffic(step.tile) + aimed, 1.0);
            promise += flying * chance * damage_at(survey, gun, step);
            flying *= gun.shot.pierces ? 1 - aimed : 1 - (chance * step.share.to_double());
        }
    }
    return promise * gun.shots * turns_counted(survey, gun);
}

double promise_of(const Survey& survey, const Arena& arena, const Gun& gun, std::vector<LaneStep>& steps) {
    if (gun.free_aim != nullptr) {
        return promise_of_free_aim(survey, arena, gun);
    }
    double squares = 0;
    for (const Direction lane : lanes_of(arena, gun)) {
        trace_through(arena, gun, lane, steps);
        const double promise = promise_of_lane(survey, gun, steps);
        squares += promise * promise;
    }
    return std::sqrt(squares);
}

} // namespace carom
