#pragma once

#include "schedule/schedule.hpp"

#include <cmath>
#include <string>

namespace ecs = carom::ecs;
namespace schedule = carom::schedule;

constexpr float width = 400;
constexpr float height = 200;

struct Position {
    float x = 0, y = 0;
};
CAROM_REFLECT(Position, x, y)

struct Velocity {
    float x = 0, y = 0;
};
CAROM_REFLECT(Velocity, x, y)

struct Paddle {
    std::string player;
};
CAROM_REFLECT(Paddle, player)

struct Match {
    int serves_left = 9;
};
CAROM_REFLECT(Match, serves_left)

inline const ecs::Registry registry = // NOLINT(bugprone-throwing-static-initialization)

    ecs::Registry().component<Position>().component<Velocity>().component<Paddle>().resource<Match>();

using Balls = ecs::Query<Position, Velocity, ecs::Without<Paddle>>;

inline void fly(Balls balls) {
    balls.each(
        [](ecs::Entity, Position& at, const Velocity& speed) { at = {at.x + speed.x, at.y + speed.y}; });
}

inline void bounce(Balls balls, ecs::Query<const Position, const Paddle> paddles) {
    balls.each([&](ecs::Entity, Position& at, Velocity& speed) {
        if (at.y < 0 || at.y > height) {
            at.y = at.y < 0 ? 0 : height;
            speed.y = -speed.y;
        }
        paddles.each([&](ecs::Entity, const Position& bat, const Paddle&) {
            if (std::abs(at.x - bat.x) < 4 && std::abs(at.y - bat.y) < 40) {
                speed.x = std::copysign(speed.x, (width / 2) - bat.x);
            }
        });
    });
}

inline void patrol(ecs::Query<Position, const Paddle> paddles) {
    paddles.each([](ecs::Entity, Position& at, const Paddle&) { at.y = std::fmod(at.y + 1, height); });
}

inline void serve(Balls balls, ecs::Res<Match> match, ecs::Commands commands) {
    balls.each([&](ecs::Entity ball, const Position& at, const Velocity& speed) {
        if (at.x < 0 || at.x > width) {
            commands.destroy(ball);
            commands.spawn(Position{width / 2, height / 2}, speed);
            --match->serves_left;
        }
    });
}

inline schedule::Plan make_plan() {
    schedule::Schedule steps(registry);
    steps.add("patrol", patrol).before("bounce");
    steps.add("bounce", bounce);
    steps.add("fly", fly).after("bounce");
    steps.add("serve", serve).after("bounce").after("fly").run_if([](ecs::Res<const Match> match) {
        return match->serves_left > 0;
    });
    return steps.build();
}

inline ecs::World new_match() {
    ecs::World world(registry);
    world.spawn(Position{10, 60}, Paddle{"left"});
    world.spawn(Position{width - 10, 140}, Paddle{"right"});
    world.spawn(Position{width / 2, height / 2}, Velocity{2, 7});
    return world;
}
