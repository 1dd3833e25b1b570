// Effects that put something into the arena, or change it.

#include "game/hooks/primitives.hpp"
#include "game/hooks/selection.hpp"
#include "game/rules/shots.hpp"

namespace carom::hooks {

void shoot(Cue& cue, const Effect& effect) {
    const std::optional<Tile> from = target_tile(cue, effect.target);
    if (!from || cue.direction == Offset{}) {
        return;
    }
    const auto loose = [&](Offset aim) {
        NewShot made = make_shot(cue.arena.content(), effect.weapon, cue.source, *from, aim);
        if (made.flight.style == WeaponStyle::lob) {
            made.flight.range_left = to_units(cue.arena.content()[effect.weapon].flight);
        }
        if (cue.shot != nullptr) {
            made.shot.generation = static_cast<std::uint8_t>(cue.shot->shot.generation + 1);
        }
        cue.commands.add(made);
    };
    if (effect.angles.empty()) {
        loose(cue.direction);
    }
    for (const int angle : effect.angles) {
        loose(rotated(cue.direction, angle));
    }
}

void pool(Cue& cue, const Effect& effect) {
    each_covered(
        cue, effect, [](Tile) { return true; },
        [&](Tile tile) {
            cue.command(
                command::SpawnPool{effect.pool, tile, tier_of(cue, effect), duration_of(cue, effect)});
        });
}

void trap(Cue& cue, const Effect& effect) {
    each_covered(
        cue, effect, [&](Tile tile) { return !cue.arena.trap_at(tile); },
        [&](Tile tile) { cue.command(command::LayTrap{effect.trap, tile}); });
}

void detonate(Cue& cue, const Effect& effect) {
    each_covered(
        cue, effect, [&](Tile tile) { return static_cast<bool>(cue.arena.trap_at(tile)); },
        [&](Tile tile) { cue.command(command::Detonate{tile}); });
}

void mirror(Cue& cue, const Effect& /*effect*/) {
    cue.command(command::RaiseMirror{cue.tile});
}

void spawn(Cue& cue, const Effect& effect) {
    if (const std::optional<Tile> near = target_tile(cue, effect.target)) {
        for (int left = count_of(cue, effect); left > 0; --left) {
            cue.command(command::SpawnCreature{effect.creature, *near, duration_of(cue, effect)});
        }
    }
}

void replicate(Cue& cue, const Effect& effect) {
    for (int left = count_of(cue, effect); left > 0; --left) {
        cue.command(
            command::Replicate{cue.self(), figure(cue, effect.share, Fixed(1)), effect.loses, effect.gains});
    }
}

void animate(Cue& cue, const Effect& effect) {
    if (const std::optional<Tile> tile = target_tile(cue, effect.target)) {
        cue.command(command::Animate{effect.animation, *tile, figure(cue, effect.radius)});
    }
}

void grant(Cue& cue, const Effect& effect) {
    cue.command(command::Grant{effect.resource, figure(cue, effect.amount).whole(), cue.tile});
}

void signal(Cue& cue, const Effect& effect) {
    cue.command(command::Emit{effect.signal, cue.tile, figure(cue, effect.radius)});
}

} // namespace carom::hooks
