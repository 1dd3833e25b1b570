// Effects on the attack itself: its damage and, for a shot, its course. On a blow, the latter do nothing.

#include "game/hooks/primitives.hpp"
#include "game/hooks/selection.hpp"
#include "game/rules/assault.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/foe_finder.hpp"
#include "game/rules/shots.hpp"

namespace carom::hooks {
namespace {

// Before step 4 of an Assault it changes that one hit; anywhere else, the shot from then on.
void modify(Cue& cue, const Effect& effect, Operation operation) {
    const Modifier modifier{figure(cue, effect.amount), operation, effect.kind, cue.source.origin};
    if (cue.point == HookPoint::on_hit || cue.point == HookPoint::on_struck) {
        add_modifier(cue.assault->damage, modifier);
    } else if (cue.shot != nullptr) {
        add_modifier(cue.shot->shot.damage, modifier);
    }
}

Modifier share_modifier(const Cue& cue, const Effect& effect) {
    return {figure(cue, effect.share, Fixed(1)) - Fixed(1), Operation::more, {}, cue.source.origin};
}

// The shot's ray on the near side of the face that it has just come through. Nothing if the body walked into
// the shot instead, or if the tile behind holds something that the shot must meet again.
std::optional<Ray> outside_the_body(const Arena& arena, const Flight& flight) {
    const Offset entry = flight.entry;
    Ray ray = flight.ray;
    ray.tile = ray.tile + -entry;
    ray.crossed = ray.crossed + -Offset{entry.x * entry.x, entry.y * entry.y};
    const bool on_the_face = ray.next_step() == entry && ray.edge_at(entry) == ray.travelled;
    const bool open = arena.is_free(ray.tile) || arena.map().at(ray.tile) == Terrain::chasm;
    return on_the_face && open ? std::optional(ray) : std::nullopt;
}

} // namespace

void flat(Cue& cue, const Effect& effect) {
    modify(cue, effect, Operation::flat);
}

void increased(Cue& cue, const Effect& effect) {
    modify(cue, effect, Operation::increased);
}

void more(Cue& cue, const Effect& effect) {
    modify(cue, effect, Operation::more);
}

void pierce(Cue& cue, const Effect& /*effect*/) {
    cue.shot->pierces = true;
}

void reflect(Cue& cue, const Effect& /*effect*/) {
    ShotCue& shot = *cue.shot;
    const std::optional<Ray> at_face =
        cue.point == HookPoint::on_hit_wall ? shot.flight.ray : outside_the_body(cue.arena, shot.flight);
    Ray rebound = at_face.value_or(shot.flight.ray);
    rebound.bounce(shot.normal);
    shot.reflection = at_face ? rebound : Ray::from(cue.tile, rebound.direction);
}

void seek(Cue& cue, const Effect& effect) {
    Flight& flight = cue.shot->flight;
    FoeFinder finder({.entity = flight.met, .side = cue.source.side, .tile = cue.tile}, {}, {}, nullptr);
    finder.choose_nearest(cue.arena, figure(cue, effect.radius), Line::must_be_clear);
    if (finder.foe()) {
        cue.shot->reflection = Ray::from(cue.tile, finder.aim());
        flight.range_left = std::max(flight.range_left, length_in_units(finder.aim()) + units_per_tile);
    }
}

void split(Cue& cue, const Effect& effect) {
    if (cue.shot == nullptr) {
        return;
    }
    for (const int angle : effect.angles) {
        NewShot copy = copy_shot(cue.shot->flight, cue.shot->shot, rotated(cue.direction, angle));
        // Without the rune that made them, copies cannot multiply for ever.
        copy.shot.runes.erase_if([&](const RuneSlot& rune) { return rune.id == cue.shot->running; });
        add_modifier(copy.shot.damage, share_modifier(cue, effect));
        copy.flight.range_left = std::max(copy.flight.range_left, to_units(figure(cue, effect.distance)));
        cue.commands.add(copy);
    }
}

void extend(Cue& cue, const Effect& effect) {
    // A lob must still come down where it was aimed.
    if (cue.shot != nullptr && cue.shot->flight.style != WeaponStyle::lob) {
        std::int32_t& range = cue.shot->flight.range_left;
        range = std::min(range + to_units(figure(cue, effect.distance)), to_units(Fixed(65'536)));
    }
}

void accelerate(Cue& cue, const Effect& effect) {
    if (cue.shot != nullptr) {
        std::int32_t& speed = cue.shot->flight.speed;
        const int slowest = std::min(speed, speed_in_units(Fixed(1)));
        speed = std::max(slowest, (Fixed(speed) * (Fixed(1) + figure(cue, effect.share))).whole());
    }
}

void send_back(Cue& cue, const Effect& /*effect*/) {
    cue.shot->reflection = cue.shot->flight.ray;
    cue.shot->reflection->reverse();
}

void redirect(Cue& cue, const Effect& /*effect*/) {
    cue.shot->reflection = Ray::from(cue.tile, offset_of(cue.arena.find<Body>(cue.self())->facing));
}

void refract(Cue& cue, const Effect& effect) {
    ShotCue& shot = *cue.shot;
    const bool split_before = shot.shot.turned_by.contains(cue.self()) || shot.shot.turned_by.full();
    if (split_before || effect.angles.empty()) {
        shot.reflection = shot.flight.ray;
        return;
    }
    shot.reflection = Ray::from(cue.tile, rotated(cue.direction, effect.angles.front()));
    for (std::size_t index = 1; index < effect.angles.size(); ++index) {
        shot.copies.push_back(rotated(cue.direction, effect.angles[index]));
    }
    shot.scaling = share_modifier(cue, effect);
}

} // namespace carom::hooks
