#include "game/model/resources.hpp"

#include <algorithm>

namespace carom {

PackItem* Pack::find(ItemId id) {
    const auto found = std::ranges::find(items, id, &PackItem::id);
    return found == items.end() ? nullptr : &*found;
}

const PackItem* Pack::find(ItemId id) const {
    const auto found = std::ranges::find(items, id, &PackItem::id);
    return found == items.end() ? nullptr : &*found;
}

void Pack::add(ItemId id, const ItemDef& item) {
    PackItem* held = find(id);
    if (held == nullptr) {
        held = &items.emplace_back(PackItem{.id = id});
    }
    const int charges = item.kind == ItemKind::wand ? item.charges : 1;
    held->charges += charges;
    held->capacity += charges;
    held->shattered = false;
}

std::int32_t Purse::add(Resource resource, std::int32_t amount) {
    std::int32_t& held = (*this)[resource];
    const std::int32_t before = held;
    held = static_cast<std::int32_t>(std::clamp<std::int64_t>(std::int64_t{held} + amount, 0, 1'000'000'000));
    return held - before;
}

Fixed Meters::per_turn(Fixed total, Tick now) const {
    return total / Fixed::ratio(std::max(now - since, one_turn).count, one_turn.count);
}

} // namespace carom
