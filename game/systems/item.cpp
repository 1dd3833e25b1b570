#include "game/rules/intents.hpp"
#include "game/rules/items.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void item_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, ItemScope combat, Cascade cascade) {
    const std::optional<Intent> intent = take_intent(*turn, {Action::zap, Action::recharge});
    if (!intent) {
        return;
    }
    PackItem& wand = *pack->find(intent->item);
    if (intent->action == Action::recharge) {
        combat.resource<Purse>().add(Resource::soul, -combat.content()[wand.id].recharge);
        ++wand.charges;
        return;
    }
    --wand.charges;
    const Tile from = combat.arena().tile_of(combat.arena().party().hero);
    combat.log_cause(event::Zapped{wand.id, from, intent->tile});
    run_item_hook(combat, {wand.id, HookPoint::on_use, Delivery::zap, intent->tile, intent->tile - from});
    cascade.settle();
}

} // namespace carom
