#include "engine/ecs/registry.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace carom::ecs {

namespace {

template <class Info>
std::optional<TypeIndex> index_named(const std::vector<Info>& infos, std::string_view name) {
    for (TypeIndex index = 0; index < infos.size(); ++index) {
        if (infos[index].name == name) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

namespace detail {

void TypeIndexes::insert(const TypeKey& key, TypeIndex index) {
    entries_[probe(key)] = {&key, index};
}

std::size_t TypeIndexes::probe(const TypeKey& key) const {
    std::size_t place = key.hash % buckets;
    while (entries_[place].key != nullptr && entries_[place].key != &key) {
        ++place;
    }
    return place;
}

void TypeIndexes::throw_unregistered(const TypeKey& key) {
    throw std::logic_error(fmt::format("{} is not in the registry, or is a component used as a resource "
                                       "or a resource used as a component",
                                       key.name));
}

} // namespace detail

std::optional<TypeIndex> Registry::component_named(std::string_view name) const {
    return index_named(components_, name);
}

std::optional<TypeIndex> Registry::resource_named(std::string_view name) const {
    return index_named(resources_, name);
}

Registry& Registry::add(const TypeKey& key, const ComponentInfo& info) {
    check_room(key, info.name, components_.size() == most_components);
    component_indexes_.insert(key, static_cast<TypeIndex>(components_.size()));
    components_.push_back(info);
    copies_may_throw_ = copies_may_throw_ || !info.type->moves_as_bytes;
    return *this;
}

Registry& Registry::add(const TypeKey& key, const ResourceInfo& info) {
    check_room(key, info.name, resources_.size() == most_resources);
    resource_indexes_.insert(key, static_cast<TypeIndex>(resources_.size()));
    resources_.push_back(info);
    return *this;
}

void Registry::check_room(const TypeKey& key, std::string_view name, bool full) const {
    if (is_component(key) || is_resource(key) || component_named(name) || resource_named(name)) {
        throw std::logic_error(fmt::format("{} is registered twice", name));
    }
    if (full) {
        throw std::logic_error(fmt::format("no room for {}: a registry holds {} components and {} resources",
                                           name, most_components, most_resources));
    }
}

} // namespace carom::ecs
