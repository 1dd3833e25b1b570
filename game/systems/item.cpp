#include "game/rules/intents.hpp"
#include "game/rules/items.hpp"
#include "game/rules/shots.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

void spark(const ItemScope& combat, Direction lane) {
    combat.get<Body>(combat.arena().party().hero).facing = lane;
    const NewShot made = spark_of(combat, combat.resource<HeroGear>().spark, lane);
    combat.commands().add(made.shot.source, made);
}

} // namespace

void item_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, ItemScope combat, Cascade cascade) {
    const std::optional<Intent> intent = take_intent(*turn, {Action::zap, Action::spark});
    if (!intent) {
        return;
    }
    const Traced cause = combat.resume(Thread{Thread::Kind::action});
    if (intent->action == Action::spark) {
        spark(combat, intent->direction);
        cascade.settle();
        return;
    }
    PackItem& wand = *pack->find(intent->item);
    if (wand.charges > 0) {
        --wand.charges;
    } else {
        combat.resource<Purse>().add(Resource::soul, -combat.content()[wand.id].recharge);
    }
    const Tile from = combat.arena().tile_of(combat.arena().party().hero);
    combat.log_cause(event::Zapped{wand.id, from, intent->tile});
    run_item_hook(combat, {wand.id, HookPoint::on_use, Delivery::zap, intent->tile, intent->tile - from});
    cascade.settle();
}

} // namespace carom
