// Putting a rune into a piece or into the spark: sockets, replacing and fusing.
//
// A name with no number means the first piece of its kind that can take the rune.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/input.hpp"
#include "game/model/run.hpp"

#include <optional>
#include <vector>

namespace carom {

// The pieces that differ from one another: each that holds a rune, and the first bare one of each kind.
std::vector<PieceName> socket_holders(const ecs::World& world);
// In the order that they were taken.
std::vector<TieredRune> socketed(const ecs::World& world, PieceName piece);

// Why this rune cannot go there, if there is a reason. With `replaces`, that rune gives up its socket.
std::optional<Refusal> check_socket(const ecs::World& world, RuneId rune, PieceName piece,
                                    RuneId replaces = {});
// The fusion that socketing this rune would complete, or none. It needs no free socket.
FusionId fusion_for(const ecs::World& world, RuneId rune, PieceName piece, RuneId replaces = {});
// What that fusion would make. It has the higher of the two tiers.
TieredRune fused_rune(const ecs::World& world, FusionId id, TieredRune offer, PieceName piece);
// `check_socket` has allowed it.
void socket(ecs::World& world, TieredRune offer, PieceName piece, RuneId replaces);

// Two runes in different pieces that could become one, which `keeper` would hold.
struct Pairing {
    FusionId fusion;
    PieceName keeper;
    PieceName giver;
    TieredRune given;
};

std::vector<Pairing> pairings(const ecs::World& world);
void fuse(ecs::World& world, const Pairing& pairing);

} // namespace carom
