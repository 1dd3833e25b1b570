#include "game/content/content_names.hpp"

#include "game/model/run_content.hpp"

#include <algorithm>

namespace carom {

ContentNames::ContentNames(const Content& content) {
    add(content.abilities, content.creatures, content.damage_kinds, content.items, content.laws,
        content.origins, content.personalities, content.pools, content.runes, content.sides, content.signals,
        content.statuses, content.traps, content.weapons);
    // While content loads, the run's tables come last.
    if (const RunContent* run = content.run.get()) {
        add(run->acts, run->arenas, run->difficulties, run->fusions, run->goals, run->kits, run->relics);
    }
}

std::span<const std::string_view> ContentNames::ids(std::string_view domain) const {
    for (const Domain& known : domains_) {
        if (known.name == domain) {
            return known.ids;
        }
    }
    return {};
}

std::size_t ContentNames::count(std::string_view domain) const {
    return ids(domain).size();
}

std::string_view ContentNames::name_of(std::string_view domain, std::size_t index) const {
    return ids(domain)[index];
}

std::optional<std::size_t> ContentNames::index_of(std::string_view domain, std::string_view name) const {
    const std::span<const std::string_view> all = ids(domain);
    const auto found = std::find(all.begin(), all.end(), name);
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

} // namespace carom
