#include "engine/ecs/compare.hpp"

#include "engine/ecs/inspect.hpp"
#include "engine/ecs/internals.hpp"
#include "engine/reflect/compare.hpp"
#include "engine/reflect/text.hpp"

#include <algorithm>
#include <iterator>

namespace carom::ecs {

using detail::Internals;

namespace {

void add_column(reflect::Hasher& hasher, const detail::Table& table, TypeIndex component,
                const reflect::Type& type) {
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        hasher.add_number(table.entities()[row].bits());
        hasher.add({&type, table.value(component, row)});
    }
}

// Nothing if no entity has the component.
std::optional<std::uint64_t> component_hash(const World& world, TypeIndex component) {
    reflect::Hasher hasher;
    bool present = false;
    const auto add = [&](const detail::Table& table) {
        if ((table.mask() & detail::bit(component)) != 0 && table.size() != 0) {
            present = true;
            add_column(hasher, table, component, *world.registry().components()[component].type);
        }
    };
    for (const detail::Table& table : Internals::tables(world)) {
        add(table);
    }
    for (const detail::Pool& pool : Internals::pools(world)) {
        add(pool.table);
    }
    return present ? std::optional(hasher.digest()) : std::nullopt;
}

// A value whose data is null is absent.
void add_changes(std::vector<Change>& changes, Entity entity, reflect::ConstValue before,
                 reflect::ConstValue after, const reflect::Names* names) {
    const std::string_view part = before.type->name;
    if (before.data != nullptr && after.data != nullptr) {
        for (reflect::Change& change : reflect::diff(before, after, names)) {
            changes.push_back(
                {entity, part, std::move(change.path), std::move(change.before), std::move(change.after)});
        }
    } else if (before.data != nullptr) {
        changes.push_back({.entity = entity, .part = part, .before = reflect::to_text(before, names)});
    } else if (after.data != nullptr) {
        changes.push_back({.entity = entity, .part = part, .after = reflect::to_text(after, names)});
    }
}

} // namespace

std::vector<PartHash> part_hashes(const World& world) {
    const Layout layout = export_layout(world);
    std::vector<PartHash> parts{{"Layout", reflect::hash(reflect::value_of(layout))}};
    const std::vector<ComponentInfo>& infos = world.registry().components();
    for (TypeIndex component = 0; component < infos.size(); ++component) {
        if (const std::optional<std::uint64_t> digest = component_hash(world, component)) {
            parts.push_back({infos[component].name, *digest});
        }
    }
    for (const reflect::ConstValue resource : resources(world)) {
        parts.push_back({resource.type->name, reflect::hash(resource)});
    }
    std::stable_sort(parts.begin(), parts.end(),
                     [](const PartHash& a, const PartHash& b) { return a.name < b.name; });
    return parts;
}

std::uint64_t hash(const World& world) {
    reflect::Hasher hasher;
    for (const PartHash& part : part_hashes(world)) {
        hasher.add_text(part.name);
        hasher.add_number(part.hash);
    }
    return hasher.digest();
}

std::vector<Change> diff(const World& before, const World& after, const reflect::Names* names) {
    const std::vector<Entity> old_entities = entities(before);
    const std::vector<Entity> new_entities = entities(after);
    std::vector<Entity> either;
    std::set_union(old_entities.begin(), old_entities.end(), new_entities.begin(), new_entities.end(),
                   std::back_inserter(either));

    std::vector<Change> changes;
    const std::vector<ComponentInfo>& infos = before.registry().components();
    for (const Entity entity : either) {
        for (TypeIndex component = 0; component < infos.size(); ++component) {
            add_changes(changes, entity, {infos[component].type, Internals::find(before, entity, component)},
                        {infos[component].type, Internals::find(after, entity, component)}, names);
        }
    }
    const std::vector<reflect::ConstValue> old_resources = resources(before);
    const std::vector<reflect::ConstValue> new_resources = resources(after);
    for (std::size_t index = 0; index < old_resources.size(); ++index) {
        add_changes(changes, Entity{}, old_resources[index], new_resources[index], names);
    }
    return changes;
}

} // namespace carom::ecs
