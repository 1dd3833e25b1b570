// The ids of content as text, for whatever shows, types or stores them: the inspector, saves and JSON.
#pragma once

#include "engine/reflect/names.hpp"
#include "game/model/content.hpp"

#include <string_view>
#include <vector>

namespace carom {

template <class Definition>
std::vector<std::string_view> ids_of(const Table<Definition>& table) {
    std::vector<std::string_view> ids;
    ids.reserve(table.size());
    for (const Definition& entry : table) {
        ids.emplace_back(entry.id);
    }
    return ids;
}

// `content` must outlive it.
class ContentNames final : public reflect::Names {
public:
    explicit ContentNames(const Content& content);

    [[nodiscard]] std::size_t count(std::string_view domain) const override;
    [[nodiscard]] std::string_view name_of(std::string_view domain, std::size_t index) const override;
    [[nodiscard]] std::optional<std::size_t> index_of(std::string_view domain,
                                                      std::string_view name) const override;

    // Empty for an unknown domain.
    [[nodiscard]] std::span<const std::string_view> ids(std::string_view domain) const;

private:
    struct Domain {
        std::string_view name;
        std::vector<std::string_view> ids;
    };

    template <class... Definitions>
    void add(const Table<Definitions>&... tables) {
        (domains_.push_back({Definitions::domain, ids_of(tables)}), ...);
    }

    std::vector<Domain> domains_;
};

} // namespace carom
