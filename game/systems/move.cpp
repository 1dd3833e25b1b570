#include "game/rules/intents.hpp"
#include "game/systems/systems.hpp"

namespace carom {

void move_system(ecs::Res<HeroTurn> turn, Arena arena, Walking walking, ecs::Scope<WeaponInput> weapons) {
    const std::optional<Intent> intent = take_intent(*turn, {Action::wait, Action::move});
    if (!intent || intent->action == Action::wait) {
        return;
    }
    const Entity hero = arena.party().hero;
    const Tile to = arena.tile_of(hero) + offset_of(intent->direction);
    if (arena.can_enter(to)) {
        const Traced cause = walking.log().resume(Thread{Thread::Kind::action});
        walking.step(hero, to, turn->ready_at - arena.now());
    } else if (WeaponInput* staff = weapons.find<WeaponInput>(hero)) {
        *staff = {Trigger::once, arena.body_at(to)};
    }
}

} // namespace carom
