#include "game/rules/creatures.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/intents.hpp"
#include "game/rules/pieces.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

void summon(const SummonScope& combat, const Intent& intent) {
    const SideId side = combat.arena().side_of(combat.arena().party().hero);
    const Entity spirit = spawn_creature(
        combat, {.kind = intent.spirit, .tile = intent.tile, .facing = intent.direction, .side = side});
    if (spirit) {
        combat.add(spirit, Bound{});
        embody_piece(combat, {intent.spirit, intent.number}, spirit);
        combat.resource<Purse>().add(Resource::soul, -combat.content()[intent.spirit].soul_cost);
    }
}

void recall(const SpawnScope& combat, Tile tile, bool setting_up) {
    const Arena& arena = combat.arena();
    const Entity spirit = arena.body_at(tile);
    const Fixed refund =
        combat.content().rules.recall_refund * arena.kind_of(spirit).soul_cost * arena.hull_fraction(spirit);
    // In the set-up a recall only takes a summons back, and could be done any number of times.
    if (!setting_up) {
        run_creature_hooks(combat, spirit, HookPoint::on_recall);
    }
    combat.commands().add({}, command::Despawn{spirit});
    combat.commands().add({}, command::Grant{Resource::soul, refund.whole(), tile, Earning::recall});
}

} // namespace

void summon_system(ecs::Res<HeroTurn> turn, ecs::Res<const Adjustments> adjustments, SummonScope combat) {
    const std::optional<Intent> intent = take_intent(*turn, {Action::summon, Action::recall});
    if (!intent) {
        return;
    }
    const Traced cause = combat.resume(Thread{Thread::Kind::action});
    if (intent->action == Action::summon) {
        summon(combat, *intent);
    } else {
        recall(combat, intent->tile, adjustments->setting_up);
    }
}

} // namespace carom
