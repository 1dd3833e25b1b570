#include "game/rules/death.hpp"

#include "game/rules/dispatch.hpp"

namespace carom {
namespace {

void free_tile(ecs::Scope<const Map, Occupancy> scope, Tile tile) {
    scope.resource<Occupancy>().clear_body(scope.resource<Map>().index(tile));
}

void pay_reward(const Combat& combat, const Actor& victim) {
    const Content& content = combat.content();
    // By its home side, so that charming a foe does not forfeit its reward.
    if (!content.harms(content.hero_side, combat.get<Creature>(victim.entity).home_side)) {
        return;
    }
    const CreatureDef& kind = content[victim.creature];
    Purse& purse = combat.resource<Purse>();
    combat.log(event::Rewarded{victim.tile, purse.add(Resource::experience, kind.experience),
                               purse.add(Resource::coin, kind.coin)});
}

void return_loot(const Combat& combat, const Actor& thief) {
    const Loot* loot = combat.find<Loot>(thief.entity);
    for (const Resource resource : {Resource::experience, Resource::soul, Resource::coin}) {
        if (const int amount = loot != nullptr ? loot->amounts[static_cast<std::size_t>(resource)] : 0) {
            combat.log(event::Granted{thief.tile, resource, combat.resource<Purse>().add(resource, amount),
                                      Earning::loot});
        }
    }
}

} // namespace

void kill(const Combat& combat, Entity victim, DeathCause cause, const Source& killer) {
    if (combat.has<Dying>(victim)) {
        return;
    }
    const Actor actor = combat.arena().actor(victim);
    const CreatureDef& kind = combat.content()[actor.creature];
    combat.get<Health>(victim).hull = Fixed();
    combat.add(victim, Dying{cause, killer});
    free_tile(combat, actor.tile);

    combat.log_cause(event::Killed{actor, cause, killer});
    pay_reward(combat, actor);
    return_loot(combat, actor);
    combat.log(
        event::Animated{kind.remains, actor.tile, Fixed(1), combat.arena().source_of(victim, kind.origin)});

    Cue cue = cue_for(combat, HookPoint::on_death, victim);
    cue.other = killer.master();
    run_creature_hooks(combat, victim, cue);
}

void vanish(RemovalScope scope, Entity creature, EventSerial cause) {
    const Arena arena(scope);
    if (arena.living(creature)) {
        scope.appender<EventLog>().add(event::Vanished{arena.actor(creature)}, cause);
        free_tile(scope, arena.tile_of(creature));
        scope.destroy(creature);
    }
}

void clear_away(RemovalScope scope, Entity dead) {
    const Arena arena(scope);
    const Tile tile = arena.tile_of(dead);
    const int coin = arena.kind_of(dead).wreck_coin;
    scope.destroy(dead);
    if (coin > 0) {
        scope.spawn(Wreck{tile, coin, arena.now() + turns(arena.content().rules.wreck_turns)});
        scope.appender<EventLog>().add(event::Wrecked{tile, coin});
    }
}

} // namespace carom
