// Short names for things in the world, as the debugger shows them.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"
#include "game/model/events.hpp"

#include <string>

namespace carom::why {

// "12v1".
std::string handle_of(Entity entity);
// "3,4".
std::string label_of(Tile tile);
// "orc", or "shot: bow".
std::string kind_of(const ecs::World& world, Entity entity);
// "orc 12v1".
std::string label_of(const Content& content, const Actor& actor);
// "weapon:bow of archer".
std::string label_of(const Content& content, const Source& source);
std::string label_of(const Content& content, OriginId origin);
// Its fields, without its type.
std::string label_of(const Content& content, const Event& event);

} // namespace carom::why
