#include "game/rules/commands.hpp"

#include <algorithm>

namespace carom {

InlineVector<OriginId, 16> Commands::chain() const {
    InlineVector<OriginId, 16> origins;
    for (int index = context.parent; index != no_parent && !origins.full();) {
        const Entry& entry = entries[static_cast<std::size_t>(index)];
        origins.push_back(entry.source.origin);
        index = entry.added_in.parent;
    }
    std::ranges::reverse(origins);
    return origins;
}

} // namespace carom
