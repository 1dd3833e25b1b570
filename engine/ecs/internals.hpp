// The way into a world's storage for inspection, comparison and layout. Not for use outside this folder.
#pragma once

#include "engine/ecs/layout.hpp"
#include "engine/ecs/world.hpp"

#include <span>

namespace carom::ecs::detail {

class Internals {
public:
    // The tables in use, in order of iteration.
    static std::span<const Table> tables(const World& world) {
        return std::span(world.tables_).first(world.masks_.size()).subspan(World::vacant + 1);
    }
    static std::span<const Pool> pools(const World& world) { return world.pools_; }
    static void* resource(const World& world, TypeIndex resource) { return world.resources_[resource].get(); }

    // Null if the entity is dead or lacks the component.
    static void* find(const World& world, Entity entity, TypeIndex component);
    // Throws reflect::Error if the component has no default value.
    static void attach_default(World& world, Entity entity, TypeIndex component);
    static void detach(World& world, Entity entity, TypeIndex component) { world.detach(entity, component); }

    static Layout layout_of(const World& world);
    static World world_with(const Registry& registry, const Layout& layout);

private:
    static void require_default(const Registry& registry, TypeIndex component);
    static void restore_table(World& world, const TableLayout& layout);
    static void restore_pool(World& world, const PoolLayout& layout);
    static void restore_free_slots(World& world, const std::vector<std::uint32_t>& free_slots);
};

} // namespace carom::ecs::detail
