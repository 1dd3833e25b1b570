// A battle that never ends, for `carom --stress` and the benchmarks.
//
// Creatures of many kinds, half of them on the hero's side, fight with live AI at 6 tiles a creature. The
// plan is the real one and one more step, `muster`, which comes last. It replaces the dead, and fires weak
// stray shots, a fifth of them with a rune, until five for each creature are in the air. The hero watches
// from a cell.
#pragma once

#include "game/rules/commands.hpp"
#include "game/sim/simulation.hpp"
#include "game/stress/top_up.hpp"

namespace carom {

// As many as fit the largest map.
inline constexpr int most_stress_creatures = 40'000;

// `clumped` musters everything into the middle third of the floor.
enum class Spread : std::uint8_t { even, clumped };

// `creatures` is from 1 to `most_stress_creatures`. Drive it with `tick()`.
Simulation stress_battle(std::shared_ptr<const Content> content, int creatures, Spread spread = Spread::even);

// Makes the battle's stray shots.
class StrayShots {
public:
    explicit StrayShots(const Content& content);

    NewShot next(TopUp& top_up) const;

private:
    const Content& content_;
    std::array<SideId, 2> sides_;
    std::array<RuneId, 4> runes_;
};

} // namespace carom
