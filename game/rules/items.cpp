#include "game/rules/items.hpp"

#include "game/rules/dispatch.hpp"

namespace carom {

void run_item_hook(const CombatScope<Body>& combat, const ItemUse& use) {
    const Entity hero = combat.arena().party().hero;
    if (Body& body = combat.get<Body>(hero); body.tile != use.tile) {
        body.facing = nearest_direction(use.tile - body.tile);
    }
    const ItemDef& item = combat.content()[use.item];
    Cue cue = cue_at(combat, use.point, combat.arena().source_of(hero, item.origin), use.tile);
    cue.other = combat.arena().body_at(use.tile);
    cue.direction = use.direction;
    cue.delivery = use.delivery;
    cue.tier = use.tier;
    react(combat, item.behaviour, cue);
}

} // namespace carom
