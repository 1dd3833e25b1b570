// Everything about a world that decides its future, apart from the values: which handles come next, and the
// order in which loops meet entities. A save stores this, keyed by names, beside the values.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/reflect/describe.hpp"

#include <string>
#include <vector>

namespace carom::ecs {

struct TableLayout {
    std::vector<std::string> components; // sorted
    std::vector<std::uint32_t> rows;     // entity indexes
};
CAROM_REFLECT(TableLayout, components, rows)

struct PoolLayout {
    std::string component;
    std::vector<std::uint32_t> rows;
};
CAROM_REFLECT(PoolLayout, component, rows)

struct Layout {
    std::vector<std::uint32_t> generations; // by entity index
    std::vector<std::uint32_t> free_slots;
    std::vector<TableLayout> tables;
    std::vector<PoolLayout> pools; // those that are not empty, sorted by name
};
CAROM_REFLECT(Layout, generations, free_slots, tables, pools)

Layout export_layout(const World& world);

// A world with these entities, in which every component and resource has its default value. Throws
// reflect::Error, naming the cause, for a layout that no world could have.
World import_layout(const Registry& registry, const Layout& layout);

} // namespace carom::ecs
