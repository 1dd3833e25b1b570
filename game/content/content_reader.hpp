// Reads the values that refer to content: ids, tiered lists, amounts by kind and formulas. Content files and
// scenarios share it, so the same thing is typed the same way everywhere. Like data::Value, it records
// problems in the document and carries on.
#pragma once

#include "engine/data/document.hpp"
#include "game/content/content_names.hpp"
#include "game/content/limits.hpp"
#include "game/hooks/hook_table.hpp"
#include "game/model/content.hpp"

#include <string_view>
#include <vector>

namespace carom {

class ContentReader {
public:
    // `content` may still be loading, provided that its entries have been declared.
    ContentReader(const data::Document& document, const Content& content,
                  const HookTable& hooks = standard_hooks())
        : document_(&document), content_(&content), hooks_(&hooks) {}

    [[nodiscard]] const HookTable& hooks() const { return *hooks_; }
    [[nodiscard]] const Content& content() const { return *content_; }

    // None if the value is absent or at fault.
    template <class Definition>
    [[nodiscard]] Id<Definition> id(const data::Value& value, const Table<Definition>& table) const {
        const std::string typed = value.text();
        return value.is_text() ? named(typed, value, table) : Id<Definition>{};
    }

    // The same, for a table that is known only by its domain.
    [[nodiscard]] std::optional<std::size_t> index(const data::Value& value, std::string_view domain) const;

    // For an id that stands as a key: `{ fire = 0.5 }`.
    template <class Definition>
    [[nodiscard]] Id<Definition> key_id(const data::Value& value, const Table<Definition>& table) const {
        return named(value.key(), value, table);
    }

    template <class Definition>
    [[nodiscard]] std::vector<Id<Definition>> ids(const data::Value& list, const Table<Definition>& table,
                                                  std::size_t most = limits::entries) const {
        std::vector<Id<Definition>> found;
        for (const data::Value& item : bounded(list, list.items(), most)) {
            if (const Id<Definition> one = id(item, table)) {
                found.push_back(one);
            }
        }
        return found;
    }

    // Each item is "id" or { id = "id", tier = 2 }. Runes come back in priority order.
    [[nodiscard]] std::vector<AbilitySlot> abilities(const data::Value& list) const;
    [[nodiscard]] std::vector<RuneSlot> runes(const data::Value& list) const;
    [[nodiscard]] std::vector<KindAmount> kind_amounts(const data::Value& table, int least, int most) const;

    // The two halves of a tiered item.
    static data::Value id_part(const data::Value& item);
    static std::uint8_t tier_part(const data::Value& item);

    // `values` up to the first `most`, with a problem recorded at `whole` if there are more.
    static std::vector<data::Value> bounded(const data::Value& whole, std::vector<data::Value> values,
                                            std::size_t most);

private:
    template <class Definition>
    [[nodiscard]] Id<Definition> named(std::string_view typed, const data::Value& place,
                                       const Table<Definition>& table) const {
        const Id<Definition> found = table.find(lower_case(typed));
        if (!found) {
            report_unknown(place, Definition::domain, typed, ids_of(table));
        }
        return found;
    }

    void report_unknown(const data::Value& place, std::string_view domain, std::string_view typed,
                        NameList valid) const;

    const data::Document* document_;
    const Content* content_;
    const HookTable* hooks_;
    mutable std::optional<ContentNames> names_; // made when first needed
};

// One of a reflected enum's names.
template <class Enum>
Enum read_enum(const data::Value& value, Enum fallback) {
    const auto index = value.choice(value.key(), reflect::enum_names<Enum>());
    return index ? static_cast<Enum>(*index) : fallback;
}

// `5`, or `{ base = 3, per_tier = 1.5 }`. The bounds apply at tier 1.
std::optional<Formula> read_formula(const data::Value& value, int least, int most);
std::vector<int> read_angles(const data::Value& list);

// Throws data::BadInput if the sections hold too many entries between them. Reading on without some would
// only blame the files that name them.
void require_room(std::initializer_list<data::Value> sections, std::string_view domain);

// Reads an entry's id, name, flavour and sprite, and gives it an origin. False if the id or the entry is at
// fault.
bool declare_entry(Entry& entry, const data::Value& value, std::string_view domain,
                   Table<OriginDef>& origins);

// Adds an entry to `table` for each one in `section`, so that ids can be resolved before anything else is
// read. Returns the values of the entries added, in order.
template <class Definition>
std::vector<data::Value> declare_entries(const data::Value& section, Table<Definition>& table,
                                         Table<OriginDef>& origins) {
    require_room({section}, Definition::domain);
    std::vector<data::Value> declared;
    for (const data::Value& value : section.entries()) {
        if (Definition definition; declare_entry(definition, value, Definition::domain, origins)) {
            table.entries.push_back(std::move(definition));
            declared.push_back(value);
        }
    }
    return declared;
}

} // namespace carom
