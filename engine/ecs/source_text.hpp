// A world as C++ that makes it again.
#pragma once

#include "engine/ecs/world.hpp"

#include <string>

namespace carom::ecs {

// Statements that fill an empty `world`: each entity, in the order that loops meet them, and each resource
// that does not have its default value. Types are named without their namespaces.
std::string source_text(const World& world);

// What those statements call an entity, such as "e3".
std::string source_name(Entity entity);

} // namespace carom::ecs
