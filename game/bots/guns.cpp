#include "game/bots/guns.hpp"

#include "game/rules/pieces.hpp"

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

double turns_counted(const RoomReading& reading, const Gun& gun) {
    const bool stays = gun.gunner != Gunner::hero || !reading.handicap().stirs;
    return (stays ? spirit_turns : hero_turns) * (reading.overdue() > 0 ? 0.5 : 1);
}

double promise_of_area(const RoomReading& reading, const Arena& arena, const Gun& gun) {
    double missed = 1;
    arena.each_floor_within(gun.from(), gun.laneless->range, [&](Tile tile) {
        if (reading.traffic().at(tile) > 0.03 &&
            (!gun.laneless->targeter->needs_line() || arena.in_sight(gun.from(), tile))) {
            missed *= 1 - reading.traffic().at(tile);
        }
    });
    return (1 - missed) * reading.worth_of_hit(damage_of(*gun.laneless)) * gun.shots *
           turns_counted(reading, gun);
}

} // namespace

Gun gun_of(const RoomReading& reading, CreatureId kind, Tile tile, Direction facing) {
    const Content& content = reading.arena().content();
    const KindFigures& figures = reading.figures(kind);
    Gun gun{.gunner = kind == content.hero ? Gunner::hero : Gunner::spirit,
            .shot = figures.shot,
            .pierces = figures.pierces,
            .shots = figures.attacks_a_turn,
            .swivels = !figures.directional,
            .laneless = figures.weapon->flies_level() ? nullptr : figures.weapon};
    gun.shot.flight.ray = Ray::from(tile, offset_of(facing));
    gun.shot.shot.source.side = content.hero_side;
    return gun;
}

std::vector<Gun> own_guns(const RoomReading& reading, const ecs::World& world) {
    std::vector<Gun> guns;
    const Content& content = reading.arena().content();
    const Body* hero = world.find<Body>(world.resource<Party>().hero);
    if (hero != nullptr && world.resource<HeroGear>().spark) {
        guns.push_back(gun_of(reading, content.hero, hero->tile, hero->facing));
    }
    world.each<Bound, Creature, Body>(
        [&](Entity spirit, const Bound&, const Creature& creature, const Body& body) {
            if (reading.figures(creature.kind).weapon != nullptr && !is_hostile(content, creature)) {
                guns.emplace_back(gun_of(reading, creature.kind, body.tile, body.facing)).owner = spirit;
            }
        });
    return guns;
}

std::span<const Direction> lanes_of(const Arena& arena, const Gun& gun) {
    if (gun.laneless != nullptr) {
        return {};
    }
    if (gun.swivels) {
        return all_directions;
    }
    const Body* body = arena.find<Body>(gun.owner);
    const Direction lane = body != nullptr ? body->facing : nearest_direction(gun.shot.flight.ray.direction);
    return std::span(all_directions).subspan(static_cast<std::size_t>(lane), 1);
}

std::span<const LaneStep> fly_through(DryRun& dry_run, const Gun& gun, Direction lane) {
    NewShot shot = gun.shot;
    shot.flight.ray.direction = offset_of(lane);
    dry_run.fly(shot, Passage::through_bodies);
    return dry_run.steps();
}

double damage_at(const LaneStep& step) {
    return (step.damage > Fixed() ? step.damage.to_double() : 2) * step.multiplier;
}

double promise_of_lane(const RoomReading& reading, const Arena& arena, const Gun& gun,
                       std::span<const LaneStep> steps) {
    const HeroGear& gear = reading.world().resource<HeroGear>();
    const double aimed = gun.gunner == Gunner::hero ? spark_aimed : spirit_aimed;
    const int reach = range_squared(gear.reach);
    const Tile hero = gun.gunner == Gunner::hero ? gun.from() : reading.hero();
    const auto at_a_pane = [&](const LaneStep& step) {
        const Entity body = step.turned ? arena.body_at(step.tile) : Entity{};
        return body && arena.is_pane(body);
    };
    // A pane that brings the shot to a tile cannot also be moved there.
    auto panes_spare =
        (gear.pane && reading.handicap().adjusts_in_a_fight() ? count_owned(arena.pieces(), gear.pane) : 0) -
        std::ranges::count_if(steps, at_a_pane);
    // From the far end back, so that `promise` is always that of a shot which flies on from here.
    double promise = 0;
    for (const LaneStep& step : std::views::reverse(steps)) {
        panes_spare += at_a_pane(step) ? 1 : 0;
        if (step.side != arena.content().hero_side) {
            continue;
        }
        const double damage = damage_at(step) / step.multiplier;
        const auto meet = [&](double chance, int times, bool quarry, double forgone) {
            return chance <= 0 ? 0
                               : chance * ((quarry ? reading.worth_on_quarry(damage * times, times)
                                                   : reading.worth_of_hit(damage * times)) -
                                           forgone);
        };
        const std::optional<Traffic>& quarry = reading.quarry_traffic();
        if (panes_spare > 0 && length_squared(step.tile - hero) <= reach &&
            (!step.turned || at_a_pane(step))) {
            const double at_any =
                meet(reading.traffic().beside(step.tile, step.heading), step.multiplier + 1, false, promise);
            const double at_quarry = meet(quarry ? quarry->beside(step.tile, step.heading) : 0,
                                          step.multiplier + 1, true, promise);
            promise += aimed * std::max({at_any, at_quarry, 0.0});
        }
        if (!step.turned) {
            // One that stops in a foe gives up the rest of its path, or a copy its part of that.
            const double forgone =
                gun.pierces ? 0 : promise * std::min(damage / damage_at(steps.front()), 1.0);
            promise += meet(reading.traffic().at(step.tile), step.multiplier, false, forgone) +
                       meet(quarry ? quarry->at(step.tile) : 0, step.multiplier, true, forgone);
        }
    }
    return promise * gun.shots * turns_counted(reading, gun);
}

double promise_of(const RoomReading& reading, const Arena& arena, const Gun& gun, DryRun& dry_run) {
    if (gun.laneless != nullptr) {
        return promise_of_area(reading, arena, gun);
    }
    double squares = 0;
    for (const Direction lane : lanes_of(arena, gun)) {
        const double promise = promise_of_lane(reading, arena, gun, fly_through(dry_run, gun, lane));
        squares += promise * promise;
    }
    return std::sqrt(squares);
}

} // namespace carom
