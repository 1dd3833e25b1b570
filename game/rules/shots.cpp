#include "game/rules/shots.hpp"

#include "game/rules/creatures.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/lanes.hpp"

namespace carom {
namespace {

// Ends the line of a weapon whose shots fire more shots.
constexpr int most_generations = 20;

} // namespace

std::int32_t speed_in_units(Fixed tiles_a_turn) {
    return std::max(1, to_units(tiles_a_turn) / one_turn.count);
}

NewShot make_shot(const Content& content, WeaponId weapon, const Source& source, Tile from, Offset aim) {
    const WeaponDef& kind = content[weapon];
    const bool lob = kind.style == WeaponStyle::lob;
    NewShot made{.flight = {.ray = Ray::from(from, aim),
                            .speed = speed_in_units(kind.speed),
                            .range_left = lob ? length_in_units(aim) : to_units(kind.flight),
                            .style = kind.style == WeaponStyle::blow ? WeaponStyle::instant : kind.style},
                 .shot = {.source = source.through(kind.origin),
                          .damage = flat_damage(kind.damage, kind.origin),
                          .weapon = weapon}};
    if (lob && kind.hang > Ticks{}) {
        made.flight.speed = std::max(1, (made.flight.range_left + kind.hang.count - 1) / kind.hang.count);
    }
    for (const RuneSlot& rune : kind.runes) {
        add_rune(content, made.shot.runes, rune.id, rune.tier);
    }
    return made;
}

void add_tier_bonus(const Content& content, Damage& damage, int tier, OriginId reason) {
    if (tier > 0) {
        const RuleFigures& rules = content.rules;
        add_modifier(damage, {rules.tier_flat * tier, Operation::flat, rules.plain_damage, reason});
        add_modifier(damage, {rules.tier_increased * (tier - 1), Operation::increased, {}, reason});
    }
}

NewShot shot_of(const HookRunner& hooks, const Actor& shooter, WeaponId weapon, Offset aim, int angle) {
    const Content& content = hooks.content();
    NewShot made = make_shot(content, weapon, {shooter.entity, shooter.creature, shooter.side}, shooter.tile,
                             fanned(aim, angle));
    if (made.flight.style == WeaponStyle::lob) {
        made.flight.range_left = length_in_units(aim);
    }
    if (const WeaponHand* hand = hooks.arena().find<WeaponHand>(shooter.entity)) {
        add_tier_bonus(content, made.shot.damage, hand->tier, content[shooter.creature].origin);
    }
    if (const Runes* runes = hooks.arena().find<Runes>(shooter.entity)) {
        give_runes(hooks, made.shot, runes->slots);
    }
    return made;
}

NewShot spark_of(const HookRunner& hooks, WeaponId weapon, Direction lane) {
    const Arena& arena = hooks.arena();
    NewShot made = shot_of(hooks, arena.actor(arena.party().hero), weapon, offset_of(lane));
    made.flight.style = WeaponStyle::instant;
    made.flight.range_left = to_units(hooks.content()[weapon].flight);
    return made;
}

bool may_copy(const Shot& shot) {
    return shot.generation == 0;
}

void remember_passing(Shot& shot, Entity body) {
    if (body && !shot.pierced.contains(body) && !shot.pierced.push_back(body)) {
        // The first is the farthest behind.
        *std::shift_left(shot.pierced.begin(), shot.pierced.end(), 1) = body;
    }
}

void raise_multiplier(Shot& shot, int amount, OriginId reason) {
    constexpr int highest = 99;
    shot.multiplier = static_cast<std::uint8_t>(std::clamp(shot.multiplier + amount, 1, highest));
    shot.multiplied_by = shot.multiplied_by ? shot.multiplied_by : reason;
}

void hurry(Flight& flight) {
    if (flight.style == WeaponStyle::shot) {
        flight.style = WeaponStyle::instant;
    }
}

NewShot copy_shot(const Flight& flight, const Shot& shot, Offset direction) {
    NewShot copy{.flight = flight, .shot = shot, .fresh = false};
    copy.flight.ray = Ray::from(flight.ray.tile, direction);
    ++copy.shot.generation;
    if (reduced(direction) != reduced(flight.ray.direction)) {
        copy.shot.pierced.clear();
    } else {
        remember_passing(copy.shot, flight.met);
    }
    return copy;
}

void give_runes(const HookRunner& hooks, Shot& shot, std::span<const RuneSlot> runes) {
    for (const RuneSlot& rune : runes) {
        if (!add_rune(hooks.content(), shot.runes, rune.id, rune.tier)) {
            hooks.log_overflow(event::Limit::runes, hooks.content()[rune.id].origin);
        }
    }
}

bool shot_has_hook(const Content& content, const Shot& shot, HookPoint point) {
    return content[shot.weapon].behaviour.points.has(point) ||
           std::ranges::any_of(shot.runes, [&](const RuneSlot& rune) {
               return content[rune.id].behaviour.points.has(point);
           });
}

bool make_ready(const HookRunner& hooks, NewShot& shot) {
    Flight& flight = shot.flight;
    if (shot.shot.generation > most_generations) {
        hooks.log_overflow(event::Limit::shot_generations, shot.shot.source.origin);
        return false;
    }
    if (!hooks.arena().map().contains(flight.ray.tile)) {
        return false;
    }
    flight.entry = offset_of(nearest_direction(flight.ray.direction));
    if (flight.style != WeaponStyle::lob) {
        flight.ray = Ray::from(flight.ray.tile, flight.entry);
    }
    flight.allowance = 0;
    flight.met = hooks.arena().body_at(flight.ray.tile);
    flight.ticking = shot_has_hook(hooks.content(), shot.shot, HookPoint::on_tick);
    if (shot.fresh) {
        shot.shot.fired_for = shot.shot.source.side;
        Turning answers(flight, shot.shot);
        Cue cue = cue_at(hooks, HookPoint::on_fire, shot.shot.source, flight.ray.tile);
        cue.direction = flight.ray.direction;
        cue.shot = &answers;
        run_shot_hooks(hooks, cue);
    }
    return true;
}

void launch(const CombatScope<const Flight, ecs::Structure>& combat, NewShot shot) {
    const Flight& flight = shot.flight;
    // Counting the shots visits every table, so it waits until there could be too many.
    if (const std::size_t most = most_shots(combat.arena().map());
        combat.size() >= most && combat.count<Flight>() >= most) {
        combat.log_overflow(event::Limit::shots, shot.shot.source.origin);
        return;
    }
    if (!combat.has_room_to_spawn(shot.shot.source.origin) || !make_ready(combat, shot)) {
        return;
    }
    const Entity entity = combat.spawn(flight, shot.shot);
    combat.log(event::Fired{entity, shot.shot.source, shot.shot.weapon, flight.style,
                            centre_of(flight.ray.tile), flight.ray.direction, shot.shot.multiplier});
    if (flight.style == WeaponStyle::instant) {
        combat.commands().instant_shots.push_back(entity);
    }
}

} // namespace carom
