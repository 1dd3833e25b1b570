#include "game/rules/shots.hpp"

#include "game/rules/creatures.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/dispatch.hpp"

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
    for (const RuneSlot& rune : kind.runes) {
        add_rune(content, made.shot.runes, rune.id, rune.tier);
    }
    return made;
}

bool may_copy(const Arena& arena, const Shot& shot) {
    constexpr int last_generation = 2;
    return shot.generation < last_generation || !arena.by_law(&LawDef::lanes);
}

NewShot copy_shot(const Flight& flight, const Shot& shot, Offset direction) {
    NewShot copy{.flight = flight, .shot = shot, .fresh = false};
    copy.flight.ray = Ray::from(flight.ray.tile, direction);
    ++copy.shot.generation;
    return copy;
}

void give_runes(const HookRunner& hooks, Shot& shot, std::span<const RuneSlot> runes) {
    for (const RuneSlot& rune : runes) {
        if (!add_rune(hooks.content(), shot.runes, rune.id, rune.tier)) {
            hooks.log_overflow(event::Limit::runes);
        }
    }
}

bool shot_has_hook(const Content& content, const Shot& shot, HookPoint point) {
    return content[shot.weapon].behaviour.points.has(point) ||
           std::ranges::any_of(shot.runes, [&](const RuneSlot& rune) {
               return content[rune.id].behaviour.points.has(point);
           });
}

void launch(const CombatScope<const Flight, ecs::Structure>& combat, NewShot shot) {
    Flight& flight = shot.flight;
    if (shot.shot.generation > most_generations) {
        combat.log_overflow(event::Limit::shot_generations);
        return;
    }
    // Counting the shots visits every table, so it waits until there could be too many.
    if (const std::size_t most = most_shots(combat.arena().map());
        combat.size() >= most && combat.count<Flight>() >= most) {
        combat.log_overflow(event::Limit::shots);
        return;
    }
    if (!combat.arena().map().contains(flight.ray.tile) || !combat.has_room_to_spawn()) {
        return;
    }
    if (flight.style != WeaponStyle::lob && combat.arena().by_law(&LawDef::lanes)) {
        flight.ray = Ray::from(flight.ray.tile, offset_of(nearest_direction(flight.ray.direction)));
    }
    flight.allowance = 0;
    flight.met = combat.arena().body_at(flight.ray.tile);
    flight.entry = offset_of(nearest_direction(flight.ray.direction));
    flight.ticking = shot_has_hook(combat.content(), shot.shot, HookPoint::on_tick);
    if (shot.fresh) {
        const SideId side = shot.shot.source.side;
        shot.shot.from_a_foe = side && combat.content().harms(side, combat.content().hero_side);
        Turning shot_cue(flight, shot.shot);
        Cue cue = cue_at(combat, HookPoint::on_fire, shot.shot.source, flight.ray.tile);
        cue.direction = flight.ray.direction;
        cue.shot = &shot_cue;
        run_shot_hooks(combat, cue);
    }
    const Entity entity = combat.spawn(flight, shot.shot);
    combat.log(event::Fired{entity, shot.shot.source, shot.shot.weapon, flight.style,
                            centre_of(flight.ray.tile), flight.ray.direction, shot.shot.multiplier});
    if (flight.style == WeaponStyle::instant) {
        combat.commands().instant_shots.push_back(entity);
    }
}

} // namespace carom
