// Beginning a run or a siege. Everything in it follows from the content and these few values.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"
#include "game/model/run_content.hpp"

#include <cstdint>

namespace carom {

struct RunSetup {
    Mode mode = Mode::run; // or `siege`
    std::uint64_t seed = 0;
    KitId kit;               // none for the first
    DifficultyId difficulty; // none for the lowest
    ArenaId arena;           // if set, the game begins there, with the terms of the acts before it
};

// A world at the first turn of the first arena, for `Simulation`. `content` must outlive it.
ecs::World start_run(const Content& content, const RunSetup& setup);

// Leaves a run's present arena, or whatever lies between two, for this one. The hero keeps all that it has,
// and gains the terms of the acts that it reaches. With `boss`, the battle is that boss's. The run is not
// over.
void jump_to(ecs::World& world, ArenaId arena, CreatureId boss);

// The arena that was made for a boss. Without one, an ordinary arena of the act that lists it, or else of
// `act`.
ArenaId arena_for(const RunContent& content, CreatureId boss, ActId act);

// The seed that everybody shares on one date: 20261225 for Christmas Day 2026, so it can be typed in later.
constexpr std::uint64_t daily_seed(int year, int month, int day) {
    const int digits = (year * 10'000) + (month * 100) + day;
    return static_cast<std::uint64_t>(digits);
}

} // namespace carom
