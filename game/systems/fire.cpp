#include "game/rules/assault.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/shots.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

void add_tier_bonus(const Content& content, Damage& damage, int tier, OriginId reason) {
    if (tier > 0) {
        const RuleFigures& rules = content.rules;
        add_modifier(damage, {rules.tier_flat * tier, Operation::flat, rules.plain_damage, reason});
        add_modifier(damage, {rules.tier_increased * (tier - 1), Operation::increased, {}, reason});
    }
}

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

void loose(const FireScope& combat, Entity attacker, const WeaponHand& hand, Offset aim) {
    const Arena& arena = combat.arena();
    NewShot made =
        make_shot(combat.content(), hand.weapon, arena.source_of(attacker, {}), arena.tile_of(attacker), aim);
    if (made.flight.style == WeaponStyle::lob) {
        made.flight.range_left = length_in_units(hand.aim);
    }
    add_tier_bonus(combat.content(), made.shot.damage, hand.tier, arena.kind_of(attacker).origin);
    if (const Runes* runes = combat.find<Runes>(attacker)) {
        give_runes(combat, made.shot, runes->slots);
    }
    launch(combat, made);
}

void attack(const FireScope& combat, const Cascade& cascade, Entity attacker) {
    WeaponHand& hand = combat.get<WeaponHand>(attacker);
    // An earlier attack in this tick may have stunned or killed it.
    if (!hand.winding_up || !combat.arena().living(attacker)) {
        return;
    }
    const WeaponDef& weapon = combat.content()[hand.weapon];
    hand.winding_up = hand.fired + 1 < weapon.burst;
    hand.fired = hand.winding_up ? static_cast<std::uint8_t>(hand.fired + 1) : 0;
    hand.due = combat.now() + combat.arena().action_cost(attacker, weapon.cooldown);

    const WeaponHand spent = hand;
    for (const int angle : weapon.angles) {
        const Offset aim = angle == 0 ? spent.aim : combat.arena().fanned(spent.aim, angle);
        if (weapon.style == WeaponStyle::blow) {
            swing(combat, cascade, attacker, spent, aim);
        } else {
            loose(combat, attacker, spent, aim);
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
