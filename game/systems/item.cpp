#include "game/rules/intents.hpp"
#include "game/rules/items.hpp"
#include "game/rules/shots.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

void spark(const ItemScope& combat, Direction lane) {
    const Arena& arena = combat.arena();
    const Entity hero = arena.party().hero;
    combat.get<Body>(hero).facing = lane;
    NewShot made = make_shot(combat.content(), combat.resource<HeroGear>().spark, arena.source_of(hero, {}),
                             arena.tile_of(hero), offset_of(lane));
    made.flight.style = WeaponStyle::instant;
    if (const Runes* runes = combat.find<Runes>(hero)) {
        give_runes(combat, made.shot, runes->slots);
    }
    combat.commands().add(made);
}

} // namespace

void item_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, ItemScope combat, Cascade cascade) {
    const std::optional<Intent> intent = take_intent(*turn, {Action::zap, Action::recharge, Action::spark});
    if (!intent) {
        return;
    }
    if (intent->action == Action::spark) {
        spark(combat, intent->direction);
        cascade.settle();
        return;
    }
    PackItem& wand = *pack->find(intent->item);
    // Only a law lets an empty wand be zapped, and its charge is bought on the spot.
    if (intent->action == Action::recharge || wand.charges == 0) {
        combat.resource<Purse>().add(Resource::soul, -combat.content()[wand.id].recharge);
        ++wand.charges;
    }
    if (intent->action == Action::recharge) {
        return;
    }
    --wand.charges;
    const Tile from = combat.arena().tile_of(combat.arena().party().hero);
    combat.log_cause(event::Zapped{wand.id, from, intent->tile});
    run_item_hook(combat, {wand.id, HookPoint::on_use, Delivery::zap, intent->tile, intent->tile - from});
    cascade.settle();
}

} // namespace carom
