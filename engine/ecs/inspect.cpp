#include "engine/ecs/inspect.hpp"

#include "engine/ecs/internals.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::ecs {

using detail::Internals;

namespace {

std::optional<reflect::Value> component_value(const World& world, Entity entity, std::string_view name) {
    const std::optional<TypeIndex> component = world.registry().component_named(name);
    void* data = component ? Internals::find(world, entity, *component) : nullptr;
    if (data == nullptr) {
        return std::nullopt;
    }
    return reflect::Value{world.registry().components()[*component].type, data};
}

std::optional<reflect::Value> resource_value(const World& world, std::string_view name) {
    const std::optional<TypeIndex> resource = world.registry().resource_named(name);
    const reflect::Type* type = resource ? world.registry().resources()[*resource].type : nullptr;
    if (type == nullptr) {
        return std::nullopt;
    }
    return reflect::Value{type, Internals::resource(world, *resource)};
}

TypeIndex editable_component(const World& world, Entity entity, std::string_view name) {
    const std::optional<TypeIndex> component = world.registry().component_named(name);
    if (!component) {
        throw reflect::Error(fmt::format("unknown component '{}'", name));
    }
    if (!world.alive(entity)) {
        throw reflect::Error(fmt::format("entity {}v{} is not alive", entity.index, entity.generation));
    }
    return *component;
}

} // namespace

void* Internals::find(const World& world, Entity entity, TypeIndex component) {
    if (!world.alive(entity)) {
        return nullptr;
    }
    if (world.registry().components()[component].sparse) {
        const Pool& pool = world.pool_of(component);
        const std::uint32_t row = pool.row_of(entity);
        return row == Pool::absent ? nullptr : pool.table.value(component, row);
    }
    const World::Slot& slot = world.slots_[entity.index];
    const Table& table = world.tables_[slot.table()];
    return (table.mask() & bit(component)) == 0 ? nullptr : table.value(component, slot.row());
}

void Internals::require_default(const Registry& registry, TypeIndex component) {
    if (const ComponentInfo& info = registry.components()[component]; info.cell.construct == nullptr) {
        throw reflect::Error(fmt::format("{} has no default value, so only code can make one", info.name));
    }
}

void Internals::attach_default(World& world, Entity entity, TypeIndex component) {
    require_default(world.registry(), component);
    world.attach_default(entity, component);
}

std::vector<Entity> entities(const World& world) {
    std::vector<Entity> found;
    world.each<>([&](Entity entity) { found.push_back(entity); });
    std::sort(found.begin(), found.end());
    return found;
}

std::vector<reflect::ConstValue> components(const World& world, Entity entity) {
    std::vector<reflect::ConstValue> found;
    const std::vector<ComponentInfo>& infos = world.registry().components();
    for (TypeIndex component = 0; component < infos.size(); ++component) {
        if (const void* data = Internals::find(world, entity, component)) {
            found.push_back({infos[component].type, data});
        }
    }
    return found;
}

std::vector<reflect::ConstValue> resources(const World& world) {
    std::vector<reflect::ConstValue> found;
    const std::vector<ResourceInfo>& infos = world.registry().resources();
    for (TypeIndex resource = 0; resource < infos.size(); ++resource) {
        if (infos[resource].type != nullptr) {
            found.push_back({infos[resource].type, Internals::resource(world, resource)});
        }
    }
    return found;
}

std::optional<reflect::ConstValue> find_component(const World& world, Entity entity, std::string_view name) {
    return component_value(world, entity, name);
}

std::optional<reflect::Value> find_component(World& world, Entity entity, std::string_view name) {
    return component_value(world, entity, name);
}

std::optional<reflect::ConstValue> find_resource(const World& world, std::string_view name) {
    return resource_value(world, name);
}

std::optional<reflect::Value> find_resource(World& world, std::string_view name) {
    return resource_value(world, name);
}

reflect::Value add_component(World& world, Entity entity, std::string_view name) {
    const TypeIndex component = editable_component(world, entity, name);
    if (Internals::find(world, entity, component) == nullptr) {
        Internals::attach_default(world, entity, component);
    }
    return {world.registry().components()[component].type, Internals::find(world, entity, component)};
}

void remove_component(World& world, Entity entity, std::string_view name) {
    const TypeIndex component = editable_component(world, entity, name);
    if (Internals::find(world, entity, component) != nullptr) {
        Internals::detach(world, entity, component);
    }
}

} // namespace carom::ecs
