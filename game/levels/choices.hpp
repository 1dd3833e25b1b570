// Decisions about the run. They take no time.
//
//     open_crate               a crate is queued and none is open; its runes go to `Levels::offer`
//     take_rune index spirit   sockets an offered rune; one that the spirit has already goes up in tier
//     skip_crate               takes coin instead
//     take_route index         at a fork
//     buy index                in a shop; or takes one of the spoils, and moves on
//     proceed                  leaves a cleared arena, the spoils or a shop
//
// Crates work in every mode and phase until the run is over. An open one stops a run's fight, but not a
// siege.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/input.hpp"

#include <optional>

namespace carom {

// Why `choose` would refuse, if it would.
std::optional<Refusal> check_choice(const ecs::World& world, const Choice& choice);

// A refused choice changes nothing.
std::optional<Refusal> choose(ecs::World& world, const Choice& choice);

// What a player who asks for `wanted` should do next: nobody leaves a cleared arena with a crate unopened,
// so that crate comes first. `choose` does not insist, because scripts and recordings may carry crates on.
Choice with_crates_first(const ecs::World& world, const Choice& wanted);

// Why the hero may not act just now, if the run forbids it.
std::optional<Refusal> run_refuses_intents(const ecs::World& world);

} // namespace carom
