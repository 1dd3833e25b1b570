// A capability: a view of a world that can touch only what its type declares.
//
//     Scope<Health, const Position, const Clock, Appends<Log>, Structure>
//
// Each type is a component or a resource, and `const` means read. An undeclared use does not compile. A
// scope is one pointer; pass it by value, and it narrows to any scope with less access. The members are
// those of World.
#pragma once

#include "engine/ecs/access.hpp"
#include "engine/ecs/world.hpp"

namespace carom::ecs {

template <class... Ts>
class Scope {
    static constexpr bool read_only = (std::is_const_v<Ts> && ...);

    template <class T>
    static constexpr bool grants = detail::grants<T, Ts...>;

    // T as this scope may see it.
    template <class T>
    using Seen = std::conditional_t<grants<T>, T, const T>;

    template <class T>
    static constexpr bool may_attach = grants<Structure> || (Sparse<T> && grants<T>);

public:
    // This scope, and more.
    template <class... More>
    using With = Scope<Ts..., More...>;

    static constexpr std::array<Access, sizeof...(Ts)> accesses() { return {detail::access_of<Ts>...}; }

    Scope(std::conditional_t<read_only, const World, World>& world) : world_(&world) {}

    template <class... Wider>
        requires(detail::grants<Ts, Wider...> && ...)
    Scope(Scope<Wider...> wider) : world_(wider.world_) {}

    template <class... Components>
    Entity spawn(const Components&... components) const {
        static_assert(grants<Structure>, "spawn needs ecs::Structure in the scope");
        return world_->spawn(components...);
    }
    void destroy(Entity entity) const
        requires grants<Structure>
    {
        world_->destroy(entity);
    }
    void clear_entities() const
        requires grants<Structure>
    {
        world_->clear_entities();
    }
    [[nodiscard]] bool alive(Entity entity) const
        requires grants<const Structure>
    {
        return world_->alive(entity);
    }
    [[nodiscard]] std::size_t size() const
        requires grants<const Structure>
    {
        return world_->size();
    }

    template <class T>
    T& add(Entity entity, const T& value) const {
        static_assert(may_attach<T>, "add needs ecs::Structure, or write access to a sparse component");
        return world_->add(entity, value);
    }
    template <class T>
    void remove(Entity entity) const {
        static_assert(may_attach<T>, "remove needs ecs::Structure, or write access to a sparse component");
        world_->template remove<T>(entity);
    }

    template <class T>
    [[nodiscard]] Seen<T>* find(Entity entity) const {
        static_assert(grants<const T>, "this component is not in the scope");
        return world_->template find<std::remove_const_t<T>>(entity);
    }
    template <class T>
    [[nodiscard]] Seen<T>& get(Entity entity) const {
        static_assert(grants<const T>, "this component is not in the scope");
        return world_->template get<std::remove_const_t<T>>(entity);
    }
    template <class T>
    [[nodiscard]] bool has(Entity entity) const {
        return find<T>(entity) != nullptr;
    }
    template <class... Components>
    void prefetch_place(Entity entity) const {
        static_assert((grants<const Components> && ...), "a component is not in the scope");
        world_->template prefetch_place<Components...>(entity);
    }
    template <class... Components>
    void prefetch(Entity entity) const {
        static_assert((grants<const Components> && ...), "a component is not in the scope");
        world_->template prefetch<Components...>(entity);
    }
    template <class T>
    [[nodiscard]] std::size_t count() const {
        static_assert(grants<const T>, "this component is not in the scope");
        return world_->template count<T>();
    }

    template <class T>
    [[nodiscard]] Seen<T>& resource() const {
        static_assert(grants<const T>, "this resource is not in the scope");
        return world_->template resource<std::remove_const_t<T>>();
    }
    // All that `Appends<T>` gives: a way to add to T that cannot read or change what is there.
    template <class T>
    [[nodiscard]] typename T::Appender appender() const {
        static_assert(grants<Appends<T>>, "appender needs ecs::Appends<T> in the scope");
        return typename T::Appender(world_->template resource<T>());
    }

    template <class... Components, class Visit>
    void each(Visit&& visit) const {
        static_assert((grants<const Components> && ...), "a component of this loop is not in the scope");
        world_->template each<Seen<Components>...>(visit);
    }

private:
    template <class... Others>
    friend class Scope;

    std::conditional_t<read_only, const World, World>* world_;
};

// One resource; `Res<const T>` only reads it.
template <class T>
class Res {
public:
    using Scope = ecs::Scope<T>;

    explicit Res(Scope scope) : resource_(&scope.template resource<T>()) {}

    T& operator*() const { return *resource_; }
    T* operator->() const { return resource_; }

private:
    T* resource_;
};

} // namespace carom::ecs
