// What the hero of a translated run owns: today's terms for its kit, difficulty, act and relics, and on top
// of those what the player chose.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/history/migrations/successors.hpp"

#include <nlohmann/json_fwd.hpp>

namespace carom::migrations {

// `stored` is the snapshot's resources as they were. A rune, relic, spirit or item that has no place any
// more becomes a crate. Every creature then gets today's figures, and keeps its share of hull. The world is
// sound.
void rebuild(ecs::World& world, const nlohmann::json& stored, Successors& successors,
             std::vector<std::string>& conversions);

// "ember trail" for `ember_trail`, since an entry that is gone has no name.
[[nodiscard]] std::string spoken(std::string id);

// The hero once had a count of panes and a list of kinds. They become pieces, enough for those in the room.
void make_pieces(ecs::World& world, const nlohmann::json& stored, Successors& successors);

} // namespace carom::migrations
