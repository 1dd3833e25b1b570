// EnTT in both of its forms: views, with signals turned off, and groups that own the components of the loop,
// which are kept up by signals.
#include "tools/bench/rows.hpp"

#ifdef CAROM_HAS_ENTT

#include "tools/bench/ecs_work.hpp"

#include <entt/entity/registry.hpp>

#include <tuple>

namespace carom::bench {

enum class QuietEntity : std::uint32_t {};

} // namespace carom::bench

template <class Type, class Allocator>
struct entt::storage_type<Type, carom::bench::QuietEntity, Allocator> {
    using type = entt::basic_storage<Type, carom::bench::QuietEntity, Allocator>;
};

namespace carom::bench {

namespace {

// With no Owned types it uses views. It keeps hold of the storages, which spares each call a hash lookup.
template <class... Owned>
class EnttWorld {
public:
    using Handle = std::conditional_t<sizeof...(Owned) == 0, QuietEntity, entt::entity>;

    EnttWorld() {
        if constexpr (sizeof...(Owned) != 0) {
            (void)registry_.template group<Owned...>();
        }
    }

    Handle create(Position position, Velocity velocity) {
        const Handle handle = registry_.create();
        positions_.emplace(handle, position);
        velocities_.emplace(handle, velocity);
        return handle;
    }
    void destroy(Handle handle) { registry_.destroy(handle); }

    template <int Number>
    void add(Handle handle, Extra<Number> component) {
        registry_.template emplace<Extra<Number>>(handle, component);
    }
    template <class T>
    void add(Handle handle, T component) {
        std::get<Storage<T>&>(optional_).emplace(handle, component);
    }
    template <class T>
    void remove(Handle handle) {
        std::get<Storage<T>&>(optional_).erase(handle);
    }
    template <class T>
    [[nodiscard]] std::size_t count() const {
        return std::get<Storage<T>&>(optional_).size();
    }

    // `contains` compares the handle's version too.
    [[nodiscard]] const Position* find(Handle handle) const {
        return positions_.contains(handle) ? &positions_.get(handle) : nullptr;
    }

    // A registry cannot be copied, so this refills each storage in bulk, with the same handles.
    void copy_from(const EnttWorld& other) {
        registry_.clear();
        auto& entities = registry_.template storage<Handle>();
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
    template <class T>
    using Storage = entt::storage_for_t<T, Handle>;

    template <class Pool>
    static void refill(Pool& to, const Pool& from) {
        const entt::basic_sparse_set<Handle>& handles = from;
        to.insert(handles.rbegin(), handles.rend(), from.rbegin());
    }

    template <class... Ts, class Visit>
    void each(Visit visit) {
        if constexpr (sizeof...(Ts) == sizeof...(Owned)) {
            registry_.template group<Owned...>().each(visit);
        } else {
            registry_.template view<Ts...>().each(visit);
        }
    }

    entt::basic_registry<Handle> registry_;
    Storage<Position>& positions_ = registry_.template storage<Position>();
    Storage<Velocity>& velocities_ = registry_.template storage<Velocity>();
    std::tuple<Storage<Mass>&, Storage<Burning>&> optional_{registry_.template storage<Mass>(),
                                                            registry_.template storage<Burning>()};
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
