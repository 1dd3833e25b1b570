// Entities, their components, and resources.
//
// Entities with the same components share a table, and each sparse component has a pool. A copy has the
// same future as its original: the same handles, order of iteration and next ids. Any number of threads may
// read one const world. Past 1,024 tables, or 4 million rows in one, a change throws std::length_error.
//
// A reference to a component lasts until the next structural change: `spawn`, `destroy`, or adding or
// removing a component. Inside `each` such a change throws std::logic_error, except to a sparse component
// that the loop does not name. A reference to a resource lasts as long as the world, copy-assignment
// included.
//
// A component or a resource is of any copyable type. If copying or moving a component throws, the world that
// was being changed or assigned to is as it was. If assigning a resource throws, the entities are as they
// were, and each resource has its old value or its new one.
#pragma once

#include "engine/ecs/entity.hpp"
#include "engine/ecs/registry.hpp"
#include "engine/ecs/storage.hpp"

#include <array>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace carom::ecs {

namespace detail {
class Internals;

template <class... Ts>
inline constexpr bool distinct = true;
template <class First, class... Rest>
inline constexpr bool distinct<First, Rest...> = (!std::is_same_v<First, Rest> && ...) && distinct<Rest...>;
} // namespace detail

class World {
public:
    explicit World(const Registry& registry);
    explicit World(Registry&&) = delete;
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    [[nodiscard]] const Registry& registry() const { return *registry_; }

    template <class... Ts>
    Entity spawn(Ts... components) {
        static_assert(detail::distinct<Ts...>, "an entity has one component of each type");
        return spawn_cells<Ts...>(detail::to_cell(components)...);
    }
    // Does nothing to an entity that is already dead.
    void destroy(Entity entity);
    // Destroys every entity, and leaves the resources.
    void clear_entities();

    [[nodiscard]] bool alive(Entity entity) const {
        return is_current(entity) && slots_[entity.index].table() != vacant;
    }
    // How many entities are alive.
    [[nodiscard]] std::size_t size() const { return size_; }

    // Adds the component, or overwrites it. Throws std::logic_error if the entity is dead.
    template <class T>
    T& add(Entity entity, T value) {
        if (!alive(entity)) {
            throw_missing(entity, type_key<T>);
        }
        const TypeIndex component = registry_->component_index<T>();
        if constexpr (Sparse<T>) {
            detail::Pool& pool = pool_of(component);
            if (const std::uint32_t row = pool.row_of(entity.index); row != detail::Pool::absent) {
                return detail::overwrite(pool.table.column<T>(component)[row], value);
            }
        } else if (detail::Cell<T>* present = find_cell<T>(entity)) {
            return detail::overwrite(*present, value);
        }
        return insert<T>(entity, component, detail::to_cell(value));
    }

    // Does nothing if the entity is dead or lacks the component.
    template <class T>
    void remove(Entity entity) {
        const TypeIndex component = registry_->component_index<T>();
        if constexpr (Sparse<T>) {
            detail::Pool& pool = pool_of(component);
            if (const std::uint32_t row = pool.row_of(entity); row != detail::Pool::absent) {
                begin_change(pool);
                pool.relink(row, entity, pool.table.remove_only<T>(component, row));
            }
        } else if (has<T>(entity)) {
            move_to_table(entity, masks_[slots_[entity.index].table()] & ~detail::bit(component));
        }
    }

    // Null if the component is absent, or the handle is stale or null.
    template <class T>
    [[nodiscard, gnu::always_inline]] const T* find(Entity entity) const {
        detail::Cell<T>* cell = find_cell<T>(entity);
        return cell == nullptr ? nullptr : std::addressof(detail::held_in<T>(*cell));
    }
    template <class T>
    [[nodiscard]] T* find(Entity entity) {
        return const_cast<T*>(std::as_const(*this).find<std::remove_const_t<T>>(entity));
    }

    // Throws std::logic_error where `find` would give null.
    template <class T>
    [[nodiscard]] const T& get(Entity entity) const {
        const T* found = find<T>(entity);
        if (found == nullptr) {
            throw_missing(entity, type_key<std::remove_const_t<T>>);
        }
        return *found;
    }
    template <class T>
    [[nodiscard]] T& get(Entity entity) {
        return const_cast<T&>(std::as_const(*this).get<std::remove_const_t<T>>(entity));
    }

    template <class T>
    [[nodiscard]] bool has(Entity entity) const {
        return find<T>(entity) != nullptr;
    }

    // Hints for a loop that is about to visit many scattered entities, so that its waits for memory overlap.
    // The first asks for what tells where an entity's components are, and the second, which reads that, for
    // the components. They take any handle.
    template <class... Ts>
    void prefetch_place(Entity entity) const {
        prefetch_element(slots_, entity.index);
        ((Sparse<Ts> ? prefetch_element(pool_of(registry_->component_index<Ts>()).rows, entity.index)
                     : void()),
         ...);
    }
    template <class... Ts>
    void prefetch(Entity entity) const {
        (prefetch_ends(find<Ts>(entity)), ...);
    }

    template <class T>
    [[nodiscard]] std::size_t count() const {
        return count_of(registry_->component_index<T>());
    }

    template <class T>
    [[nodiscard]] const T& resource() const {
        return *static_cast<const T*>(resources_[registry_->resource_index<T>()].get());
    }
    template <class T>
    [[nodiscard]] T& resource() {
        return *static_cast<T*>(resources_[registry_->resource_index<T>()].get());
    }

    // Calls `visit(Entity, Ts&...)` for each entity that has all of Ts: table by table, or, if any of Ts is
    // sparse, in the order of the first such pool.
    template <class... Ts, class Visit>
    void each(Visit&& visit) {
        const Lock lock(locked_, (pool_bit<Ts>() | ... | Mask{0}));
        walk<Ts...>(visit);
    }
    // A reader may not write a lock, so a change made through an alias is caught after the visit.
    template <class... Ts, class Visit>
    void each(Visit&& visit) const {
        const std::uint64_t before = revision<Ts...>();
        walk<const Ts...>([&](Entity entity, const Ts&... components) {
            visit(entity, components...);
            if (revision<Ts...>() != before) {
                throw_locked();
            }
        });
    }

private:
    friend class detail::Internals;

    // Dead slots point at a table with no columns, which spares `find` a test.
    static constexpr std::uint32_t vacant = 0;

    struct Slot {
        std::uint32_t generation = 1; // of the entity that lives here, or of the next one
        std::uint32_t place = 0;      // table and row in one word, so that more slots fit in the cache

        [[nodiscard]] std::uint32_t table() const { return place >> detail::row_bits; }
        [[nodiscard]] std::uint32_t row() const { return place & (detail::most_rows - 1); }
        void move_to(std::uint32_t table, std::uint32_t row) { place = (table << detail::row_bits) | row; }
    };

    struct Locks {
        bool tables = false;
        Mask pools = 0;
    };

    class Lock {
    public:
        Lock(Locks& locks, Mask pools) : locks_(locks), outer_(locks) {
            locks = {true, outer_.pools | pools};
        }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() { locks_ = outer_; }

    private:
        Locks& locks_;
        Locks outer_;
    };

    template <class T>
    static void prefetch_element(const std::vector<T>& list, std::size_t index) {
        if (index < list.size()) {
            __builtin_prefetch(&list[index]);
        }
    }
    template <class T>
    static void prefetch_ends(const T* component) {
        constexpr std::size_t half_a_cache_line = 32;
        if (component != nullptr) {
            __builtin_prefetch(component);
            if constexpr (sizeof(T) > half_a_cache_line) {
                __builtin_prefetch(&std::as_bytes(std::span(component, 1)).back());
            }
        }
    }

    template <class T>
    [[nodiscard]] Mask table_bit() const {
        return Sparse<T> ? 0 : detail::bit(registry_->component_index<T>());
    }
    template <class T>
    [[nodiscard]] Mask pool_bit() const {
        return Sparse<T> ? detail::bit(registry_->component_index<T>()) : 0;
    }

    [[nodiscard]] bool is_current(Entity entity) const {
        return entity.index < slots_.size() && slots_[entity.index].generation == entity.generation;
    }
    [[nodiscard]] const detail::Pool& pool_of(TypeIndex component) const {
        return pools_[pool_places_[component]];
    }
    detail::Pool& pool_of(TypeIndex component) { return pools_[pool_places_[component]]; }
    void begin_change(detail::Pool& pool) const {
        if ((locked_.pools & detail::bit(pool.component)) != 0) {
            throw_locked();
        }
        ++pool.revision;
    }

    // Changes whenever the rows that a loop over Ts walks have changed.
    template <class... Ts>
    [[nodiscard]] std::uint64_t revision() const {
        return (revision_ + ... + (Sparse<Ts> ? pool_of(registry_->component_index<Ts>()).revision : 0));
    }

    void begin_structural_change() {
        if (locked_.tables) {
            throw_locked();
        }
        ++revision_;
    }

    std::uint32_t table_for(Mask mask) {
        for (std::uint32_t index = vacant + 1; index < masks_.size(); ++index) {
            if (masks_[index] == mask) {
                return index;
            }
        }
        return add_table(mask);
    }

    [[nodiscard]] Entity next_entity() const {
        if (free_slots_.empty()) {
            return {static_cast<std::uint32_t>(slots_.size()), Slot{}.generation};
        }
        return {free_slots_.back(), slots_[free_slots_.back()].generation};
    }

    void occupy(Entity entity, std::uint32_t table, std::uint32_t row) {
        if (free_slots_.empty()) {
            slots_.emplace_back().move_to(table, row);
        } else {
            free_slots_.pop_back();
            slots_[entity.index].move_to(table, row);
        }
        ++size_;
    }

    template <class T>
    [[nodiscard, gnu::always_inline]] detail::Cell<T>* find_cell(Entity entity) const {
        const TypeIndex component = registry_->component_index<T>();
        if constexpr (Sparse<T>) {
            const detail::Pool& pool = pool_of(component);
            const std::uint32_t row = pool.row_of(entity.index);
            const bool present =
                row != detail::Pool::absent && slots_[entity.index].generation == entity.generation;
            return present ? pool.table.column<T>(component) + row : nullptr;
        } else {
            if (!is_current(entity)) {
                return nullptr;
            }
            const Slot slot = slots_[entity.index];
            detail::Cell<T>* column = tables_[slot.table()].column<T>(component);
            return column == nullptr ? nullptr : column + slot.row();
        }
    }

    template <class... Ts>
    Entity spawn_cells(detail::Cell<Ts>&&... cells) {
        begin_structural_change();
        const std::uint32_t place = table_for((table_bit<Ts>() | ... | Mask{0}));
        detail::Table& table = tables_[place];
        const Entity entity = next_entity();
        const std::uint32_t row = table.make_room();
        // Every address is found before the first write, which later reads would otherwise wait for.
        [&](detail::Cell<Ts>*... columns) {
            table.append(entity);
            occupy(entity, place, row);
            (initialise<Ts>(entity, columns, row, cells), ...);
        }(table.column<Ts>(registry_->component_index<Ts>())...);
        return entity;
    }

    template <class T>
    void initialise(Entity entity, detail::Cell<T>* column, std::uint32_t row, detail::Cell<T>& cell) {
        if constexpr (Sparse<T>) {
            insert<T>(entity, registry_->component_index<T>(), std::move(cell));
        } else {
            std::construct_at(column + row, std::move(cell));
        }
    }

    // Takes a living entity that lacks the component.
    template <class T>
    T& insert(Entity entity, TypeIndex component, detail::Cell<T>&& cell) {
        detail::Cell<T>* room = nullptr;
        if constexpr (Sparse<T>) {
            detail::Pool& pool = pool_of(component);
            begin_change(pool);
            const std::uint32_t row = pool.append(entity);
            tables_[slots_[entity.index].table()].note_pooled();
            room = pool.table.column<T>(component) + row;
        } else {
            const Slot& slot = slots_[entity.index];
            move_to_table(entity, masks_[slot.table()] | detail::bit(component));
            room = tables_[slot.table()].column<T>(component) + slot.row();
        }
        return detail::held_in<T>(*std::construct_at(room, std::move(cell)));
    }

    template <class... Ts, class Visit>
    void walk(Visit&& visit) const {
        if constexpr (sizeof...(Ts) == 1 && (Sparse<Ts> && ...)) {
            const TypeIndex component = registry_->component_index<Ts...>();
            const detail::Table& table = pool_of(component).table;
            visit_rows<Ts...>(visit, table.size(), table.entities(), table.column<Ts>(component)...);
        } else if constexpr ((Sparse<Ts> || ...)) {
            const detail::Pool* first = nullptr;
            ((first = first == nullptr && Sparse<Ts> ? &pool_of(registry_->component_index<Ts>()) : first),
             ...);
            for (std::uint32_t row = 0; row < first->table.size(); ++row) {
                const Entity entity = first->table.entities()[row];
                visit_if_present(visit, entity, const_cast<Ts*>(find<Ts>(entity))...);
            }
        } else {
            const Mask wanted = (table_bit<Ts>() | ... | Mask{0});
            for (std::size_t index = 0; index < masks_.size(); ++index) {
                if ((masks_[index] & wanted) == wanted) {
                    const detail::Table& table = tables_[index];
                    visit_rows<Ts...>(visit, table.size(), table.entities(),
                                      table.column<Ts>(registry_->component_index<Ts>())...);
                }
            }
        }
    }

    template <class Visit, class... Ts>
    static void visit_if_present(Visit& visit, Entity entity, Ts*... components) {
        if (((components != nullptr) && ...)) {
            visit(entity, *components...);
        }
    }

    template <class... Ts, class Visit>
    static void visit_rows(Visit& visit, std::size_t rows, const Entity* entities,
                           detail::Cell<Ts>*... columns) {
        for (std::size_t row = 0; row < rows; ++row) {
            visit(entities[row], detail::held_in<Ts>(columns[row])...);
        }
    }

    // These take a living entity that lacks, or has, the component.
    void attach_default(Entity entity, TypeIndex component);
    void detach(Entity entity, TypeIndex component);
    void move_to_table(Entity entity, Mask mask);
    void copy_values(const World& other);
    std::uint32_t add_table(Mask mask);
    [[nodiscard]] std::size_t count_of(TypeIndex component) const;

    [[noreturn]] static void throw_locked();
    [[noreturn]] void throw_missing(Entity entity, const TypeKey& key) const;

    const Registry* registry_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_slots_; // the last is used first
    std::vector<Mask> masks_;               // of the tables in use, in the order that they were first needed
    std::vector<detail::Table> tables_;     // any beyond `masks_` are spare memory
    std::vector<detail::Pool> pools_;
    std::array<std::uint8_t, most_components> pool_places_{}; // by component
    std::vector<detail::Resource> resources_;
    std::size_t size_ = 0;
    Locks locked_;
    std::uint64_t revision_ = 0;
};

} // namespace carom::ecs
