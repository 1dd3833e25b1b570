// A world's contents by name, without their C++ types: for inspectors, consoles and saves.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/reflect/value.hpp"

namespace carom::ecs {

// In each of these values, `type->name` is the name of the component or resource.

// The living entities, by index.
std::vector<Entity> entities(const World& world);

// In the registry's order; none for a dead entity.
std::vector<reflect::ConstValue> components(const World& world, Entity entity);

// Those that are hashed and saved, in the registry's order.
std::vector<reflect::ConstValue> resources(const World& world);

// Nothing if the name is unknown, the entity is dead or it lacks the component.
std::optional<reflect::ConstValue> find_component(const World& world, Entity entity, std::string_view name);
std::optional<reflect::Value> find_component(World& world, Entity entity, std::string_view name);

// Nothing if the name is unknown or the resource is transient.
std::optional<reflect::ConstValue> find_resource(const World& world, std::string_view name);
std::optional<reflect::Value> find_resource(World& world, std::string_view name);

// Adds a component with its default value, or leaves the one that is there. Both throw reflect::Error for
// an unknown name or a dead entity.
reflect::Value add_component(World& world, Entity entity, std::string_view name);
void remove_component(World& world, Entity entity, std::string_view name);

} // namespace carom::ecs
