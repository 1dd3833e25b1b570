// The entries of one kind of content, in the order of loading, found by id or by name.
#pragma once

#include "engine/core/id.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace carom {

template <class Definition>
struct Table {
    std::vector<Definition> entries;

    const Definition& operator[](Id<Definition> id) const { return entries[id.index]; }
    Definition& operator[](Id<Definition> id) { return entries[id.index]; }
    [[nodiscard]] std::size_t size() const { return entries.size(); }
    [[nodiscard]] auto begin() const { return entries.begin(); }
    [[nodiscard]] auto end() const { return entries.end(); }

    [[nodiscard]] bool contains(Id<Definition> id) const { return id.index < entries.size(); }

    // `entry` is one of this table's own.
    [[nodiscard]] Id<Definition> id_of(const Definition& entry) const {
        return {static_cast<std::uint16_t>(&entry - entries.data())};
    }

    // None if there is no such entry. This scans, so it is for loading and typed input rather than for rules.
    [[nodiscard]] Id<Definition> find(std::string_view id) const {
        for (const Definition& entry : entries) {
            if (entry.id == id) {
                return id_of(entry);
            }
        }
        return {};
    }
};

} // namespace carom
