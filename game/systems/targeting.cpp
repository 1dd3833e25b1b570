#include "game/rules/dispatch.hpp"
#include "game/rules/foe_finder.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

void start_warm_up(const TargetingScope& combat, const FoeFinder& finder, WeaponHand& hand) {
    const Content& content = combat.content();
    const Actor& attacker = finder.attacker();
    Body& body = combat.get<Body>(attacker.entity);
    const Direction facing = nearest_direction(finder.aim());
    Ticks warm_up = content[hand.weapon].warm_up +
                    content[attacker.creature].turning * eighths_between(body.facing, facing);
    if (content.harms(attacker.side, content.hero_side)) {
        // A lob's time in the air is warning too.
        warm_up =
            std::max(warm_up, Ticks{content.rules.least_foe_warm_up.count - content[hand.weapon].hang.count});
    }
    body.facing = facing;
    hand.winding_up = true;
    hand.fired = 0;
    hand.due = combat.now() + warm_up;
    hand.aim = finder.aim();
    combat.log(event::WoundUp{attacker, hand.weapon, finder.foe(), hand.aim, hand.due});

    Cue cue = cue_for(combat, HookPoint::on_target, attacker.entity);
    cue.other = finder.foe();
    cue.direction = hand.aim;
    run_creature_hooks(combat, attacker.entity, cue);
}

void search(const TargetingScope& combat, Entity attacker, WeaponHand& hand, Entity only) {
    const Arena& arena = combat.arena();
    if (!arena.living(attacker) || arena.has_trait(attacker, Trait::stunned) ||
        arena.has_trait(attacker, Trait::frightened) || arena.has_trait(attacker, Trait::hidden)) {
        return;
    }
    const Actor actor = arena.actor(attacker);
    FoeFinder finder(arena, actor, hand.weapon);
    finder.insist_on(only);
    finder.lend(combat.resource<DryRunMemory>());
    // The hero searches only to carry out a blow that was ordered.
    const Traced cause =
        attacker == arena.party().hero ? combat.resume(Thread{Thread::Kind::action}) : Traced();
    const Traced traced = combat.note([&] { return SearchTrace{actor, hand.weapon}; });
    if (auto* trace = traced.as<SearchTrace>()) {
        finder.trace_into(*trace);
    }
    if (finder.search()) {
        start_warm_up(combat, finder, hand);
    }
}

} // namespace

void targeting_system(TargetingScope combat) {
    const Tick now = combat.now();
    combat.each<WeaponHand, WeaponInput>([&](Entity attacker, WeaponHand& hand, WeaponInput& input) {
        if (input.trigger != Trigger::hold && !hand.winding_up && hand.due <= now) {
            search(combat, attacker, hand, input.only);
        }
        if (input.trigger == Trigger::once) {
            input = {};
        }
    });
}

} // namespace carom
