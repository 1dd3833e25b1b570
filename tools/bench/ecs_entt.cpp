// EnTT in both of its forms: views, and groups that own the components of the loop.
#include "tools/bench/rows.hpp"

#ifdef CAROM_HAS_ENTT

#include "tools/bench/ecs_work.hpp"

#include <entt/entity/registry.hpp>

namespace carom::bench {

namespace {

// With no Owned types it uses views. It keeps hold of the storages, which spares each call a hash lookup.
template <class... Owned>
class EnttWorld {
public:
    using Handle = entt::entity;

    EnttWorld() {
        if constexpr (sizeof...(Owned) != 0) {
            (void)registry_.group<Owned...>();
        }
    }

    Handle create(Position position, Velocity velocity) {
        const Handle handle = registry_.create();
        positions_.emplace(handle, position);
        velocities_.emplace(handle, velocity);
        return handle;
    }
    void destroy(Handle handle) { registry_.destroy(handle); }

    template <class T>
    void add(Handle handle, T component) {
        registry_.emplace<T>(handle, component);
    }
    void add(Handle handle, Burning component) { burning_.emplace(handle, component); }
    template <std::same_as<Burning>>
    void remove(Handle handle) {
        burning_.erase(handle);
    }
    [[nodiscard]] std::size_t burning() const { return burning_.size(); }

    // `contains` compares the handle's version too.
    [[nodiscard]] const Position* find(Handle handle) const {
        return positions_.contains(handle) ? &positions_.get(handle) : nullptr;
    }

    // A registry cannot be copied, so this refills each storage in bulk, with the same handles.
    void copy_from(const EnttWorld& other) {
        registry_.clear();
        auto& entities = registry_.storage<Handle>();
        const auto& originals = *other.registry_.template storage<Handle>();
        entities.clear();
        entities.push(originals.rbegin(), originals.rend());
        entities.free_list(originals.free_list());
        refill(positions_, other.positions_);
        refill(velocities_, other.velocities_);
    }

    template <class Visit>
    void each2(Visit visit) {
        each<Position, Velocity>(visit);
    }
    template <class Visit>
    void each3(Visit visit) {
        each<Position, Velocity, Mass>(visit);
    }

private:
    template <class Storage>
    static void refill(Storage& to, const Storage& from) {
        const entt::sparse_set& handles = from;
        to.insert(handles.rbegin(), handles.rend(), from.rbegin());
    }

    template <class... Ts, class Visit>
    void each(Visit visit) {
        if constexpr (sizeof...(Ts) == sizeof...(Owned)) {
            registry_.group<Owned...>().each(visit);
        } else {
            registry_.view<Ts...>().each(visit);
        }
    }

    entt::registry registry_;
    entt::storage_for_t<Position>& positions_ = registry_.storage<Position>();
    entt::storage_for_t<Velocity>& velocities_ = registry_.storage<Velocity>();
    entt::storage_for_t<Burning>& burning_ = registry_.storage<Burning>();
};

} // namespace

void add_entt_rows() {
    add_ecs_rows<EnttWorld<>>("entt_view");
    add_ecs_rows<EnttWorld<Position, Velocity>, EnttWorld<Position, Velocity, Mass>>("entt_group");
}

} // namespace carom::bench

#else

void carom::bench::add_entt_rows() {}

#endif
