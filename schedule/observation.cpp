#include "schedule/observation.hpp"

#include <algorithm>

namespace carom::schedule {

std::vector<Difference> differences(const Observation& kept, const Observation& swapped) {
    std::vector<Difference> found;
    for (const Fact& fact : kept) {
        const auto other = std::ranges::find(swapped, fact.name, &Fact::name);
        if (other != swapped.end() && other->value != fact.value) {
            found.push_back({fact.name, fact.value, other->value, fact.minor});
        }
    }
    std::ranges::stable_partition(found, [](const Difference& difference) { return !difference.minor; });
    return found;
}

} // namespace carom::schedule
