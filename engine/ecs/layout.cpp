#include "engine/ecs/layout.hpp"

#include "engine/ecs/internals.hpp"
#include "engine/reflect/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace carom::ecs {

using detail::Internals;
using reflect::Error;

namespace {

std::vector<std::uint32_t> rows_of(const detail::Table& table) {
    std::vector<std::uint32_t> rows(table.size());
    std::transform(table.entities(), table.entities() + table.size(), rows.begin(),
                   [](Entity entity) { return entity.index; });
    return rows;
}

std::vector<std::string> names_in(const Registry& registry, Mask mask) {
    std::vector<std::string> names;
    for (TypeIndex component = 0; component < registry.components().size(); ++component) {
        if ((mask & detail::bit(component)) != 0) {
            names.emplace_back(registry.components()[component].name);
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

TypeIndex stored_component(const Registry& registry, const std::string& name, bool sparse) {
    const std::optional<TypeIndex> component = registry.component_named(name);
    if (!component) {
        throw Error(fmt::format("unknown component '{}'", name));
    }
    if (registry.components()[*component].sparse != sparse) {
        throw Error(fmt::format("the component {} is not kept in a {}", name, sparse ? "pool" : "table"));
    }
    return *component;
}

} // namespace

Layout Internals::layout_of(const World& world) {
    Layout layout{.free_slots = world.free_slots_};
    for (const World::Slot& slot : world.slots_) {
        layout.generations.push_back(slot.generation);
    }
    for (const Table& table : tables(world)) {
        layout.tables.push_back({names_in(world.registry(), table.mask()), rows_of(table)});
    }
    for (const Pool& pool : world.pools_) {
        if (pool.table.size() != 0) {
            const std::string_view name = world.registry().components()[pool.component].name;
            layout.pools.push_back({std::string(name), rows_of(pool.table)});
        }
    }
    std::sort(layout.pools.begin(), layout.pools.end(),
              [](const PoolLayout& a, const PoolLayout& b) { return a.component < b.component; });
    return layout;
}

World Internals::world_with(const Registry& registry, const Layout& layout) {
    if (layout.tables.size() >= most_tables || layout.generations.size() > most_rows) {
        throw Error("there are too many tables or entities");
    }
    World world(registry);
    for (const std::uint32_t generation : layout.generations) {
        if (generation == 0) {
            throw Error(fmt::format("slot {} has generation 0", world.slots_.size()));
        }
        world.slots_.push_back({.generation = generation});
    }
    for (const TableLayout& table : layout.tables) {
        restore_table(world, table);
    }
    for (const PoolLayout& pool : layout.pools) {
        restore_pool(world, pool);
    }
    restore_free_slots(world, layout.free_slots);
    return world;
}

void Internals::restore_table(World& world, const TableLayout& layout) {
    Mask mask = 0;
    for (const std::string& name : layout.components) {
        const TypeIndex component = stored_component(world.registry(), name, false);
        if ((mask & bit(component)) != 0) {
            throw Error(fmt::format("a table lists {} twice", name));
        }
        if (!layout.rows.empty()) {
            require_default(world.registry(), component);
        }
        mask |= bit(component);
    }
    const auto expected = static_cast<std::uint32_t>(world.masks_.size());
    if (world.table_for(mask) != expected) {
        throw Error("two tables have the same components");
    }
    std::vector<Entity> rows;
    world.size_ += layout.rows.size();
    for (const std::uint32_t index : layout.rows) {
        if (index >= world.slots_.size() || world.slots_[index].table() != World::vacant) {
            throw Error(fmt::format("entity {} has no slot, or is in two rows", index));
        }
        World::Slot& slot = world.slots_[index];
        slot.move_to(expected, static_cast<std::uint32_t>(rows.size()));
        rows.push_back({index, slot.generation});
    }
    world.tables_[expected].fill_with_defaults(rows);
}

void Internals::restore_pool(World& world, const PoolLayout& layout) {
    const TypeIndex component = stored_component(world.registry(), layout.component, true);
    for (const std::uint32_t index : layout.rows) {
        const Entity entity{index, index < world.slots_.size() ? world.slots_[index].generation : 0};
        if (!world.alive(entity) || find(world, entity, component) != nullptr) {
            throw Error(fmt::format("entity {} is dead, or has {} twice", index, layout.component));
        }
        attach_default(world, entity, component);
    }
}

void Internals::restore_free_slots(World& world, const std::vector<std::uint32_t>& free_slots) {
    std::vector<bool> listed(world.slots_.size());
    for (const std::uint32_t index : free_slots) {
        if (index >= listed.size() || listed[index] || world.slots_[index].table() != World::vacant) {
            throw Error(
                fmt::format("slot {} is listed as free, but is missing, in use or listed twice", index));
        }
        listed[index] = true;
    }
    for (std::size_t index = 0; index < listed.size(); ++index) {
        const World::Slot& slot = world.slots_[index];
        const bool retired = slot.generation == std::numeric_limits<std::uint32_t>::max();
        if (slot.table() == World::vacant && !listed[index] && !retired) {
            throw Error(fmt::format("slot {} is neither in use nor free", index));
        }
    }
    world.free_slots_ = free_slots;
}

Layout export_layout(const World& world) {
    return Internals::layout_of(world);
}

World import_layout(const Registry& registry, const Layout& layout) {
    return Internals::world_with(registry, layout);
}

} // namespace carom::ecs
