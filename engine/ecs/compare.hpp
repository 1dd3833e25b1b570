// Hashing and comparing whole worlds. Two worlds with one hash have one future.
//
// A hash covers every component, every resource that is not transient, and the layout. It does not depend
// on the order of registration, nor on components that no entity has.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/reflect/names.hpp"

#include <string>
#include <vector>

namespace carom::ecs {

struct PartHash {
    std::string_view name; // of a component or a resource, or "Layout"
    std::uint64_t hash = 0;
};

// Sorted by name. When two hashes differ, these say where.
std::vector<PartHash> part_hashes(const World& world);

std::uint64_t hash(const World& world);

struct Change {
    Entity entity;         // null for a resource
    std::string_view part; // the component or resource
    std::string path;      // empty when the whole component came or went
    std::string before;    // empty if it was not there
    std::string after;     // empty if it has gone
};

// Every value that differs between two worlds of one registry: entities in order, then resources.
std::vector<Change> diff(const World& before, const World& after, const reflect::Names* names = nullptr);

} // namespace carom::ecs
