// How a run ended and what did its damage, in words.
#pragma once

#include "game/history/session.hpp"
#include "game/view/storage/profile.hpp"

namespace carom::view {

// The turn that is being played or, once the run is over, the last that was.
[[nodiscard]] int turn_reached(const ecs::World& world);

// Each wound of the hero and the lantern in the turn of the fall, in order.
[[nodiscard]] std::vector<std::string> hits_of_the_fatal_turn(const Content& content,
                                                              std::span<const Event> history);

// What led to the fall of the hero or the lantern, first cause first. Empty if `history` holds no such death.
[[nodiscard]] std::vector<std::string> chain_of_causes(const Content& content,
                                                       std::span<const Event> history);

struct DamageTotal {
    std::string source;
    Fixed damage;
};
// By our side or by the others, the greatest first.
[[nodiscard]] std::vector<DamageTotal> damage_by_source(const ecs::World& world, bool ours);

// With no date and no replay.
[[nodiscard]] PastRun record_of(const ecs::World& world, std::span<const Event> history);
// The text that is written beside the replay.
[[nodiscard]] std::string summary_of(const Session& session, const PastRun& record,
                                     std::span<const Event> history);

} // namespace carom::view
