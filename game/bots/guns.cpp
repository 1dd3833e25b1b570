#include "game/bots/guns.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace carom {
namespace {

// How many later turns count. A spirit stays put, whereas the hero will have other things to do.
constexpr double spirit_turns = 4;
constexpr double hero_turns = 1;
// The chance that a turn's one adjustment goes to aim this gun's shot.
constexpr double spark_aimed = 0.8;
constexpr double spirit_aimed = 0.1;

double turns_counted(const Survey& survey, const Gun& gun) {
    const bool stays = gun.gunner != Gunner::hero || !survey.handicap().stirs;
    return (stays ? spirit_turns : hero_turns) * (survey.overdue() > 0 ? 0.5 : 1);
}

double promise_of_free_aim(const Survey& survey, const Arena& arena, const Gun& gun) {
    double missed = 1;
    arena.each_floor_within(gun.shot.from, gun.free_aim->range, [&](Tile tile) {
        if (survey.traffic().at(tile) > 0.03 &&
            (!gun.free_aim->targeter->needs_line() || arena.in_sight(gun.shot.from, tile))) {
            missed *= 1 - survey.traffic().at(tile);
        }
    });
    return (1 - missed) * survey.worth_of_hit(gun.damage) * gun.shots * turns_counted(survey, gun);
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

double promise_of_lane(const Survey& survey, const Arena& arena, const Gun& gun,
                       std::span<const LaneStep> steps) {
    const HeroGear& gear = survey.world().resource<HeroGear>();
    const double aimed = gun.gunner == Gunner::hero ? spark_aimed : spirit_aimed;
    const int reach = range_squared(gear.reach);
    const Tile hero = gun.gunner == Gunner::hero ? gun.shot.from : survey.hero();
    const auto at_a_pane = [&](const LaneStep& step) {
        const Entity body = step.turned ? arena.body_at(step.tile) : Entity{};
        return body && arena.is_pane(body);
    };
    // A pane that brings the shot to a tile cannot also be moved there.
    auto panes_spare = (gear.pane && survey.handicap().adjusts_in_a_fight() ? gear.panes : 0) -
                       std::ranges::count_if(steps, at_a_pane);
    // From the far end back, so that `promise` is always that of a shot which flies on from here.
    double promise = 0;
    for (const LaneStep& step : std::views::reverse(steps)) {
        panes_spare += at_a_pane(step) ? 1 : 0;
        if (step.side != arena.content().hero_side) {
            continue;
        }
        const double damage = gun.damage * step.share.to_double();
        const auto meet = [&](double chance, int turners, bool quarry, double forgone) {
            const int times = survey.multiplier(turners);
            return chance <= 0 ? 0
                               : chance * ((quarry ? survey.worth_on_quarry(damage * times, times)
                                                   : survey.worth_of_hit(damage * times)) -
                                           forgone);
        };
        const std::optional<Traffic>& quarry = survey.quarry_traffic();
        if (panes_spare > 0 && length_squared(step.tile - hero) <= reach &&
            (!step.turned || at_a_pane(step))) {
            const double at_any =
                meet(survey.traffic().beside(step.tile, step.heading), step.turners + 1, false, promise);
            const double at_quarry =
                meet(quarry ? quarry->beside(step.tile, step.heading) : 0, step.turners + 1, true, promise);
            promise += aimed * std::max({at_any, at_quarry, 0.0});
        }
        if (!step.turned) {
            // One that stops in a foe gives up the rest of its path, or a copy its part of that.
            const double forgone = gun.shot.pierces ? 0 : promise * std::min(step.share.to_double(), 1.0);
            promise += meet(survey.traffic().at(step.tile), step.turners, false, forgone) +
                       meet(quarry ? quarry->at(step.tile) : 0, step.turners, true, forgone);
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
        const double promise = promise_of_lane(survey, arena, gun, steps);
        squares += promise * promise;
    }
    return std::sqrt(squares);
}

} // namespace carom
