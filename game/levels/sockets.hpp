// Putting a rune into a kind of spirit, or into the spark: sockets, replacing and fusing.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/run_content.hpp"

#include <optional>

namespace carom {

// Why this rune cannot go there, if there is a reason. With `replaces`, that rune gives up its socket.
std::optional<Refusal> check_socket(const ecs::World& world, RuneId rune, CreatureId spirit,
                                    RuneId replaces = {});

// The fusion that socketing this rune would complete, or none. It needs no free socket.
FusionId fusion_for(const ecs::World& world, RuneId rune, CreatureId spirit, RuneId replaces = {});

// What that fusion would make. It has the higher of the two tiers.
RuneOffer fused_rune(const ecs::World& world, FusionId id, RuneOffer offer, CreatureId spirit);

// `check_socket` has allowed it.
void socket(ecs::World& world, RuneOffer offer, CreatureId spirit, RuneId replaces);

} // namespace carom
