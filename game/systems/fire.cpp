#include "game/rules/assault.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/lanes.hpp"
#include "game/rules/shots.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

void swing(const FireScope& combat, const Cascade& cascade, Entity attacker, const WeaponHand& hand,
           Offset aim) {
    const Arena& arena = combat.arena();
    const WeaponDef& weapon = combat.content()[hand.weapon];
    const Actor actor = arena.actor(attacker);
    const Source source = arena.source_of(attacker, weapon.origin);
    const Offset direction = offset_of(nearest_direction(aim));
    combat.log_cause(event::Swung{actor, hand.weapon, actor.tile + direction});
    Cue cue = cue_at(combat, HookPoint::on_fire, source, actor.tile);
    cue.direction = direction;
    react(combat, weapon.behaviour, cue);

    if (const Entity victim = arena.body_at(actor.tile + direction);
        victim && arena.can_strike(actor.side, victim)) {
        Assault assault{source, Delivery::blow, flat_damage(weapon.damage, weapon.origin),
                        victim, direction,      hand.weapon};
        add_tier_bonus(combat.content(), assault.damage, hand.tier, arena.kind_of(attacker).origin);
        cascade.strike(assault);
    }
}

void attack(const FireScope& combat, const Cascade& cascade, Entity attacker) {
    WeaponHand& hand = combat.get<WeaponHand>(attacker);
    // An earlier attack in this tick may have stunned or killed it.
    if (!hand.winding_up || !combat.arena().living(attacker)) {
        return;
    }
    const Traced cause = combat.resume(Thread{Thread::Kind::wind_up, attacker.index});
    const WeaponDef& weapon = combat.content()[hand.weapon];
    hand.winding_up = hand.fired + 1 < weapon.burst;
    hand.fired = hand.winding_up ? static_cast<std::uint8_t>(hand.fired + 1) : 0;
    hand.due = combat.now() + combat.arena().action_cost(attacker, weapon.cooldown);

    const WeaponHand spent = hand;
    for (const int angle : weapon.angles) {
        if (weapon.style == WeaponStyle::blow) {
            swing(combat, cascade, attacker, spent, fanned(spent.aim, angle));
        } else {
            launch(combat, shot_of(combat, combat.arena().actor(attacker), spent.weapon, spent.aim, angle));
        }
    }
    Cue cue = cue_for(combat, HookPoint::on_fire, attacker);
    cue.direction = spent.aim;
    run_creature_hooks(combat, attacker, cue);
}

} // namespace

void fire_system(FireScope combat, Cascade cascade) {
    const Tick now = combat.now();
    cascade.each_due<WeaponHand>([now](const WeaponHand& hand) { return hand.winding_up && hand.due <= now; },
                                 [&](Entity attacker) { attack(combat, cascade, attacker); });
}

} // namespace carom
