// Effects that land on creatures.

#include "game/hooks/primitives.hpp"
#include "game/hooks/selection.hpp"
#include "game/rules/assault.hpp"
#include "game/rules/damage.hpp"

namespace carom::hooks {
namespace {

using How = command::Displace::How;

// `amount`, plus `share` of the damage that was just dealt or, before that is known, that the attack carries.
Fixed amount_of(const Cue& cue, const Effect& effect) {
    Fixed whole;
    if (cue.assault != nullptr) {
        const bool dealt = cue.point != HookPoint::on_hit && cue.point != HookPoint::on_struck;
        whole = dealt ? cue.assault->wound.taken() : total_damage(cue.assault->damage);
    } else if (cue.shot != nullptr) {
        whole = total_damage(cue.shot->shot.damage);
    }
    return figure(cue, effect.amount) + whole * figure(cue, effect.share);
}

int distance_of(const Cue& cue, const Effect& effect) {
    return figure(cue, effect.distance).whole();
}

} // namespace

void damage(Cue& cue, const Effect& effect) {
    const KindAmount amount{effect.kind, amount_of(cue, effect)};
    if (amount.amount > Fixed()) {
        each_affected(cue, effect,
                      [&](Entity body) { cue.command(command::Harm{body, amount, cue.delivery}); });
    }
}

void heal(Cue& cue, const Effect& effect) {
    const Fixed amount = amount_of(cue, effect);
    each_affected(cue, effect, [&](Entity body) { cue.command(command::Heal{.who = body, .hull = amount}); });
}

void shield(Cue& cue, const Effect& effect) {
    const Fixed amount = amount_of(cue, effect);
    each_affected(cue, effect,
                  [&](Entity body) { cue.command(command::Heal{.who = body, .shield = amount}); });
}

void status(Cue& cue, const Effect& effect) {
    each_affected(cue, effect, [&](Entity body) {
        cue.command(
            command::ApplyStatus{body, effect.status, tier_of(cue, effect), duration_of(cue, effect)});
    });
}

void cure(Cue& cue, const Effect& effect) {
    each_affected(cue, effect, [&](Entity body) { cue.command(command::RemoveStatus{body, effect.status}); });
}

void cancel(Cue& cue, const Effect& effect) {
    each_affected(cue, effect, [&](Entity body) { cue.command(command::Cancel{body}); });
}

void polymorph(Cue& cue, const Effect& effect) {
    each_affected(cue, effect, [&](Entity body) { cue.command(command::Polymorph{body}); });
}

void despawn(Cue& cue, const Effect& effect) {
    each_affected(cue, effect, [&](Entity body) { cue.command(command::Despawn{body}); });
}

void self_destruct(Cue& cue, const Effect& /*effect*/) {
    cue.command(command::SelfDestruct{cue.self()});
}

void push(Cue& cue, const Effect& effect) {
    const std::optional<Tile> centre = target_tile(cue, effect.target);
    each_affected(cue, effect, [&](Entity body) {
        // Out from the centre of an area; otherwise along the attack.
        const Tile tile = cue.arena.tile_of(body);
        const Tile anchor = effect.radius && tile != *centre ? *centre : tile + -cue.direction;
        cue.command(command::Displace{body, How::away_from, anchor, distance_of(cue, effect)});
    });
}

void pull(Cue& cue, const Effect& effect) {
    if (const std::optional<Tile> anchor = target_tile(cue, effect.radius ? effect.target : Target::self)) {
        each_affected(cue, effect, [&](Entity body) {
            cue.command(command::Displace{body, How::toward, *anchor, distance_of(cue, effect)});
        });
    }
}

void leap(Cue& cue, const Effect& effect) {
    if (const std::optional<Tile> goal = target_tile(cue, effect.target)) {
        cue.command(command::Displace{cue.self(), How::toward, *goal, distance_of(cue, effect)});
    }
}

void swap(Cue& cue, const Effect& effect) {
    each_affected(cue, effect, [&](Entity body) {
        cue.command(command::Displace{.who = body, .how = How::swap, .partner = cue.self()});
    });
}

void teleport_away(Cue& cue, const Effect& effect) {
    each_affected(cue, effect, [&](Entity body) {
        cue.command(
            command::Displace{.who = body, .how = How::at_random, .distance = distance_of(cue, effect)});
    });
}

void teleport_to(Cue& cue, const Effect& effect) {
    if (const std::optional<Tile> anchor = target_tile(cue, Target::self)) {
        each_affected(cue, effect,
                      [&](Entity body) { cue.command(command::Displace{body, How::beside, *anchor}); });
    }
}

} // namespace carom::hooks
