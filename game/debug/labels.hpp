// Short names for things in the world, as the panels show them.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

// "12v1".
std::string handle_of(Entity entity);
// "3,4".
std::string label_of(Tile tile);
// "orc 12v1", "arrow shot 30v2" or "7v1 (gone)".
std::string label_of(const DebugState& state, Entity entity);
std::string label_of(const ecs::World& world, Entity entity);
std::string label_of(const DebugState& state, const Actor& actor);
// "weapon:bow of archer".
std::string label_of(const DebugState& state, const Source& source);
std::string label_of(const DebugState& state, OriginId origin);
// Its fields, without its type.
std::string label_of(const DebugState& state, const Event& event);

} // namespace carom::debug
