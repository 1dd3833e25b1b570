#include "game/rules/ground.hpp"
#include "game/rules/intents.hpp"
#include "game/rules/items.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

void shatter(const ThrowScope& combat, ItemUse use) {
    if (combat.content()[use.item].behaviour.points.has(HookPoint::on_shatter)) {
        use.point = HookPoint::on_shatter;
        run_item_hook(combat, use);
        return;
    }
    const Tile centre = use.tile;
    const Offset flight = use.direction;
    const Fixed radius = combat.content().rules.shatter_radius;
    combat.log(event::Animated{Animation::sparkle, centre, radius, {}});
    combat.arena().each_body_within(centre, radius, [&](Entity, Tile tile) {
        if (combat.arena().wall_between(centre, tile)) {
            return;
        }
        use.tile = tile;
        use.direction = tile == centre ? flight : tile - centre;
        run_item_hook(combat, use);
    });
}

} // namespace

void throw_system(ecs::Res<HeroTurn> turn, ecs::Res<Pack> pack, ThrowScope combat, Cascade cascade) {
    const std::optional<Intent> intent = take_intent(*turn, {Action::throw_});
    if (!intent) {
        return;
    }
    const Traced cause = combat.resume(Thread{Thread::Kind::action});
    const Arena& arena = combat.arena();
    const Tile from = arena.tile_of(arena.party().hero);
    const Tile landing = arena.walk_line(from, intent->tile, [&](Tile tile) {
        const Entity body = arena.body_at(tile);
        return body && !arena.is_untouchable(body);
    });
    combat.log_cause(event::Thrown{intent->item, from, landing});

    PackItem& held = *pack->find(intent->item);
    ItemUse use{held.id, HookPoint::on_use, Delivery::thrown, landing, intent->tile - from};
    if (combat.content()[held.id].kind == ItemKind::wand) {
        use.tier = std::exchange(held.charges, 0);
        held.shattered = true;
        shatter(combat, use);
    } else {
        --held.charges;
        // Stopped at once by a wall, it falls at the thrower's feet and strikes nobody.
        if (landing != from || intent->tile == from) {
            run_item_hook(combat, use);
        }
    }
    detonate_at(combat, landing);
    cascade.settle();
}

} // namespace carom
