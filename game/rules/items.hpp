// Running an item's hooks, for a zap or a throw.
#pragma once

#include "game/rules/combat.hpp"

namespace carom {

struct ItemUse {
    ItemId item;
    HookPoint point = HookPoint::on_use;
    Delivery delivery = Delivery::zap;
    Tile tile;
    Offset direction;
    int tier = 1;
};

// The hero is the source, and turns toward the tile. The commands wait for the caller.
void run_item_hook(const CombatScope<Body>& combat, const ItemUse& use);

} // namespace carom
