#include "engine/ecs/world.hpp"

#include <fmt/format.h>

#include <limits>
#include <stdexcept>

namespace carom::ecs {

World::World(const Registry& registry) : registry_(&registry), masks_{0} {
    tables_.emplace_back(registry, 0);
    for (TypeIndex component = 0; component < registry.components().size(); ++component) {
        if (registry.components()[component].sparse) {
            pool_places_[component] = static_cast<std::uint8_t>(pools_.size());
            pools_.push_back({component, detail::Table(registry, detail::bit(component))});
        }
    }
    resources_.reserve(registry.resources().size());
    for (const ResourceInfo& info : registry.resources()) {
        resources_.emplace_back(info);
    }
}

World::World(const World& other) : registry_(other.registry_) {
    *this = other;
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
    if (this == &other) {
        return *this;
    }
    begin_structural_change();
    copy_values(other);
    registry_ = other.registry_;
    slots_ = other.slots_;
    free_slots_ = other.free_slots_;
    masks_ = other.masks_;
    pool_places_ = other.pool_places_;
    size_ = other.size_;
    return *this;
}

void World::copy_values(const World& other) {
    const std::span tables = std::span(other.tables_).first(other.masks_.size());
    const auto copy_resources = [&] {
        if (registry_ == other.registry_) {
            resources_ = other.resources_;
        } else {
            resources_ = std::vector(other.resources_);
        }
    };
    if (other.registry_->copies_may_throw()) {
        // The copies are made beside the old components, which are given up only when nothing can throw.
        std::vector<detail::Table> new_tables(tables.begin(), tables.end());
        std::vector<detail::Pool> new_pools = other.pools_;
        copy_resources();
        tables_ = std::move(new_tables);
        pools_ = std::move(new_pools);
        return;
    }
    copy_resources();
    tables_.reserve(tables.size());
    for (std::size_t index = 0; index < tables.size(); ++index) {
        if (index < tables_.size()) {
            tables_[index] = tables[index];
        } else {
            tables_.push_back(tables[index]);
        }
    }
    pools_ = other.pools_;
}

void World::destroy(Entity entity) {
    if (!alive(entity)) {
        return;
    }
    begin_structural_change();
    Slot& slot = slots_[entity.index];
    if (tables_[slot.table()].maybe_pooled()) {
        for (detail::Pool& pool : pools_) {
            if (pool.row_of(entity.index) != detail::Pool::absent) {
                pool.remove(entity);
            }
        }
    }
    const Entity moved = tables_[slot.table()].remove(slot.row());
    slots_[moved.index].place = slot.place;
    slot.move_to(vacant, 0);
    --size_;
    // A slot that has used its last generation is retired, so that no handle is ever issued twice.
    if (slot.generation != std::numeric_limits<std::uint32_t>::max()) {
        ++slot.generation;
        free_slots_.push_back(entity.index);
    }
}

void World::clear_entities() {
    // Backwards, so that the lowest slots are the first to be used again.
    for (auto index = static_cast<std::uint32_t>(slots_.size()); index-- > 0;) {
        destroy({index, slots_[index].generation});
    }
}

// The value is made in the spare row before the entity moves there, because making it may throw.
void World::attach_default(Entity entity, TypeIndex component) {
    const ComponentInfo& info = registry_->components()[component];
    const auto construct_in = [&](detail::Table& table) {
        const std::uint32_t row = table.make_room();
        info.cell.construct(table.cell(component, row), 1);
    };
    const std::uint32_t home = slots_[entity.index].table();
    if (info.sparse) {
        detail::Pool& pool = pool_of(component);
        begin_change(pool);
        construct_in(pool.table);
        pool.append(entity);
        tables_[home].note_pooled();
    } else {
        begin_structural_change();
        const Mask mask = masks_[home] | detail::bit(component);
        construct_in(tables_[table_for(mask)]);
        move_to_table(entity, mask);
    }
}

void World::detach(Entity entity, TypeIndex component) {
    if (registry_->components()[component].sparse) {
        begin_change(pool_of(component));
        pool_of(component).remove(entity);
    } else {
        move_to_table(entity, masks_[slots_[entity.index].table()] & ~detail::bit(component));
    }
}

void World::move_to_table(Entity entity, Mask mask) {
    begin_structural_change();
    Slot& slot = slots_[entity.index];
    const std::uint32_t table = table_for(mask);
    const std::uint32_t row = tables_[table].size();
    const Entity moved = tables_[slot.table()].remove(slot.row(), &tables_[table]);
    slots_[moved.index].place = slot.place;
    slot.move_to(table, row);
}

std::uint32_t World::add_table(Mask mask) {
    const auto index = static_cast<std::uint32_t>(masks_.size());
    if (index == detail::most_tables) {
        throw std::length_error("too many different sets of components");
    }
    if (index < tables_.size()) {
        tables_[index].reset(*registry_, mask);
    } else {
        tables_.emplace_back(*registry_, mask);
    }
    masks_.push_back(mask);
    return index;
}

std::size_t World::count_of(TypeIndex component) const {
    if (registry_->components()[component].sparse) {
        return pool_of(component).table.size();
    }
    std::size_t total = 0;
    for (std::size_t index = 0; index < masks_.size(); ++index) {
        total += (masks_[index] & detail::bit(component)) != 0 ? tables_[index].size() : 0;
    }
    return total;
}

void World::throw_locked() {
    throw std::logic_error(
        "structural change inside each(): collect the entities, and change them after the loop");
}

void World::throw_missing(Entity entity, const TypeKey& key) const {
    throw std::logic_error(fmt::format("entity {}v{} {} {}", entity.index, entity.generation,
                                       alive(entity) ? "has no" : "is dead, so it cannot have a", key.name));
}

} // namespace carom::ecs
