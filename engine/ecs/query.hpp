// A view of the entities that have some components and lack others.
//
//     Query<Velocity, const Position, Optional<const Mass>, Without<Frozen>>
//
// It reaches no other entity, even by handle. So two steps do not contend for a component if the query of one
// needs what the query of the other is Without.
#pragma once

#include "engine/ecs/scope.hpp"

#include <array>
#include <stdexcept>
#include <tuple>

namespace carom::ecs {

// Leaves out the entities that have T. A loop is given nothing for it.
template <class T>
struct Without {};

// Takes entities with or without T. A loop is given a pointer, which may be null.
template <class T>
struct Optional {};

namespace detail {

template <class T>
struct Term {
    using Accessed = T;
    using Needed = std::tuple<T*>;
    using Barred = std::tuple<>;

    static bool admits(const auto& scope, Entity entity) {
        return scope.template has<std::remove_const_t<T>>(entity);
    }
    static std::tuple<T&> argument(const auto& scope, Entity entity) {
        return {scope.template get<T>(entity)};
    }
};

template <class T>
struct Term<Without<T>> {
    using Accessed = const T;
    using Needed = std::tuple<>;
    using Barred = std::tuple<T*>;

    static bool admits(const auto& scope, Entity entity) {
        return !scope.template has<std::remove_const_t<T>>(entity);
    }
    static std::tuple<> argument(const auto& /*scope*/, Entity /*entity*/) { return {}; }
};

template <class T>
struct Term<Optional<T>> {
    using Accessed = T;
    using Needed = std::tuple<>;
    using Barred = std::tuple<>;

    static bool admits(const auto& /*scope*/, Entity /*entity*/) { return true; }
    static std::tuple<T*> argument(const auto& scope, Entity entity) {
        return {scope.template find<T>(entity)};
    }
};

template <class... Lists>
using Joined = decltype(std::tuple_cat(Lists()...));

template <class... Ts>
constexpr std::array<const TypeKey*, sizeof...(Ts)> keys_of(std::tuple<Ts*...> /*list*/) {
    return {&type_key<std::remove_const_t<Ts>>...};
}

} // namespace detail

template <class... Terms>
class Query {
    using Needed = detail::Joined<typename detail::Term<Terms>::Needed...>;
    static constexpr auto needed = detail::keys_of(Needed());
    static constexpr auto barred = detail::keys_of(detail::Joined<typename detail::Term<Terms>::Barred...>());

public:
    using Scope = ecs::Scope<typename detail::Term<Terms>::Accessed...>;

    static constexpr auto query_accesses() {
        auto accesses = Scope::accesses();
        for (Access& access : accesses) {
            access.with = needed;
            access.without = barred;
        }
        return accesses;
    }

    explicit Query(Scope scope) : scope_(scope) {}

    // Calls `visit(Entity, ...)` for each of its entities, with a reference for each plain term and a pointer
    // for each optional one.
    template <class Visit>
    void each(Visit&& visit) const {
        if constexpr (needed.size() == sizeof...(Terms)) {
            scope_.template each<Terms...>(visit);
        } else {
            [&]<class... Ts>(std::tuple<Ts*...>) {
                scope_.template each<Ts...>([&](Entity entity, const auto&...) {
                    if (contains(entity)) {
                        std::apply(visit, std::tuple_cat(std::tuple(entity),
                                                         detail::Term<Terms>::argument(scope_, entity)...));
                    }
                });
            }(Needed());
        }
    }

    [[nodiscard]] bool contains(Entity entity) const {
        return (detail::Term<Terms>::admits(scope_, entity) && ...);
    }

    // As in World, but an entity that is not the query's has nothing.
    template <class T>
    [[nodiscard]] auto* find(Entity entity) const {
        return scope_.template find<T>(contains(entity) ? entity : Entity{});
    }
    template <class T>
    [[nodiscard]] auto& get(Entity entity) const {
        if (!contains(entity)) {
            throw std::logic_error(
                "this entity is not among the query's: use an ecs::Scope to reach any entity");
        }
        return scope_.template get<T>(entity);
    }
    template <class T>
    [[nodiscard]] bool has(Entity entity) const {
        return find<T>(entity) != nullptr;
    }

private:
    Scope scope_;
};

} // namespace carom::ecs
