// Decisions about the run. They take no time.
//
//     open_crate               a crate is queued and none is open; its runes go to `Levels::offer`
//     take_rune index piece    sockets an offered rune; one that the piece has already goes up in tier
//     take_piece               takes the crate's piece instead
//     skip_crate               takes coin instead
//     fuse index               makes one of the `pairings`
//     take_route index         at a fork
//     buy index                in a shop; or takes one of the spoils, and moves on
//     proceed                  leaves a cleared arena, the spoils or a shop
//
// In a run, crates and fusing wait while a fight is under way. An open crate does not stop a siege.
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
