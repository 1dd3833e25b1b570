// The list of types that a world may hold. Fill it once, before making any world; it must outlive them.
#pragma once

#include "engine/ecs/cell.hpp"
#include "engine/ecs/type_key.hpp"
#include "engine/reflect/type_of.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace carom::ecs {

// A type's place in the registry.
using TypeIndex = std::uint32_t;
// One bit for each component type.
using Mask = std::uint64_t;

inline constexpr std::size_t most_components = 64;
inline constexpr std::size_t most_resources = 128;

struct ComponentInfo {
    std::string_view name;
    const reflect::Type* type = nullptr;
    bool sparse = false;
    detail::CellOperations cell;
};

struct ResourceInfo {
    std::string_view name;
    const reflect::Type* type = nullptr; // null if transient
    void* (*create)() = nullptr;
    void (*assign)(void* to, const void* from) = nullptr;
    void (*destroy)(void* resource) = nullptr;
};

namespace detail {

// A hash table whose first probe is at a compile-time offset: a lookup is one comparison and one load.
class TypeIndexes {
public:
    void insert(const TypeKey& key, TypeIndex index);
    [[nodiscard]] bool contains(const TypeKey& key) const { return entries_[probe(key)].key != nullptr; }

    template <class T>
    [[nodiscard]] TypeIndex of() const {
        const Entry* entry = &entries_[type_key<T>.hash % buckets];
        for (; entry->key != &type_key<T>; ++entry) [[unlikely]] {
            if (entry->key == nullptr) {
                throw_unregistered(type_key<T>);
            }
        }
        return entry->index;
    }

private:
    static constexpr std::size_t buckets = 509;

    struct Entry {
        const TypeKey* key = nullptr;
        TypeIndex index = 0;
    };

    [[nodiscard]] std::size_t probe(const TypeKey& key) const;
    [[noreturn]] static void throw_unregistered(const TypeKey& key);

    std::array<Entry, buckets + most_resources> entries_{}; // so that a probe never wraps round
};

} // namespace detail

class Registry {
public:
    // Any copyable type. Its field list says what is hashed, saved and inspected.
    template <class T>
    Registry& component() {
        static_assert(std::is_copy_constructible_v<T>, "a component must be copyable, because worlds are");
        const reflect::Type& type = named_type<T>();
        return add(type_key<T>, ComponentInfo{type.name, &type, Sparse<T>,
                                              detail::operations_for<T>(type.moves_as_bytes)});
    }

    // One value a world, with a field list: copied, hashed and saved.
    template <class T>
    Registry& resource() {
        const reflect::Type& type = named_type<T>();
        return add(type_key<T>, resource_info<T>(type.name, &type));
    }

    // One value a world, of any copyable type: copied, but neither hashed nor saved. `name` is a literal.
    template <class T>
    Registry& transient(std::string_view name) {
        return add(type_key<T>, resource_info<T>(name, nullptr));
    }

    // These throw std::logic_error for a type that was not registered as such.
    template <class T>
    [[nodiscard]] TypeIndex component_index() const {
        return component_indexes_.of<std::remove_const_t<T>>();
    }
    template <class T>
    [[nodiscard]] TypeIndex resource_index() const {
        return resource_indexes_.of<std::remove_const_t<T>>();
    }

    [[nodiscard]] const std::vector<ComponentInfo>& components() const { return components_; }
    [[nodiscard]] const std::vector<ResourceInfo>& resources() const { return resources_; }
    [[nodiscard]] bool is_component(const TypeKey& key) const { return component_indexes_.contains(key); }
    [[nodiscard]] bool is_resource(const TypeKey& key) const { return resource_indexes_.contains(key); }
    [[nodiscard]] std::optional<TypeIndex> component_named(std::string_view name) const;
    [[nodiscard]] std::optional<TypeIndex> resource_named(std::string_view name) const;
    // Whether copying some component runs code of its author's or of a library's, which may throw.
    [[nodiscard]] bool copies_may_throw() const { return copies_may_throw_; }

private:
    // A type with no field list of its own, such as a standard container, goes by its name in C++.
    template <class T>
    static const reflect::Type& named_type() {
        static const reflect::Type named = reflect::with_name(reflect::type_of<T>(), type_key<T>.name);
        return reflect::type_of<T>().name.empty() ? named : reflect::type_of<T>();
    }

    template <class T>
    static ResourceInfo resource_info(std::string_view name, const reflect::Type* type) {
        return {
            .name = name,
            .type = type,
            .create = []() -> void* { return new T(); },
            .assign = [](void* to, const void* from) { *static_cast<T*>(to) = *static_cast<const T*>(from); },
            .destroy = [](void* resource) { delete static_cast<T*>(resource); }};
    }

    Registry& add(const TypeKey& key, const ComponentInfo& info);
    Registry& add(const TypeKey& key, const ResourceInfo& info);
    void check_room(const TypeKey& key, std::string_view name, bool full) const;

    detail::TypeIndexes component_indexes_;
    detail::TypeIndexes resource_indexes_;
    std::vector<ComponentInfo> components_;
    std::vector<ResourceInfo> resources_;
    bool copies_may_throw_ = false;
};

} // namespace carom::ecs
