// Builds a scenario's world from its `map` and `legend`. Internal to game/sim/scenario.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/content/content_reader.hpp"
#include "game/model/components.hpp"
#include "game/words/input_words.hpp"

#include <optional>
#include <vector>

namespace carom::detail {

struct Room {
    ActorNames cast;
    // The legend's statuses, which only a simulation can apply.
    std::vector<AfflictInput> afflictions;
    std::vector<data::Problem> warnings;
};

// Records problems in the document, and builds what it can, so that the rest of the file can still be
// checked.
Room build_room(const ContentReader& reader, const data::Document& document, ecs::World& world);

// `[x, y]`.
Tile read_tile(const data::Value& value);
// A state, or nothing for "none".
std::optional<AiState> read_ai(const data::Value& value);

} // namespace carom::detail
