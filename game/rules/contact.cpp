#include "game/rules/contact.hpp"

#include "game/rules/assault.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/dry_fight.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/shots.hpp"

#include <limits>
#include <utility>

namespace carom {
namespace {

// Runes can give back the range that a bounce uses, so bounces are counted too.
constexpr int most_bounces = 100;

// Of two points in one tile.
std::int32_t distance_between(Point a, Point b) {
    return length_in_units({a.x - b.x, a.y - b.y}) / units_per_tile;
}

// One contact of one shot. Its references last until commands run.
template <class Fight>
class ShotContact {
public:
    ShotContact(const Fight& fight, Entity entity, Flight& flight, Shot& shot)
        : fight_(fight), arena_(fight.arena()), rules_(fight.content().rules), entity_(entity),
          flight_(flight), shot_(shot), answers_(flight, shot) {}

    Encounter meet(Contact contact, Passage passage) {
        switch (contact) {
        case Contact::none:
            break;
        case Contact::body:
            meet_body(passage);
            break;
        case Contact::wall:
            meet_wall();
            break;
        case Contact::mirror:
            meet_mirror();
            break;
        case Contact::edge:
            expire(Expiry::out_of_bounds);
            break;
        case Contact::spent:
            run_out();
            break;
        }
        outcome_.normal = answers_.normal;
        return outcome_;
    }

private:
    void meet_body(Passage passage) {
        const Entity body = arena_.body_at(flight_.ray.tile);
        flight_.met = body;
        // One straight pass meets a body once, even if the hit pushes it along the lane.
        if (arena_.has_trait(body, Trait::hidden) || shot_.pierced.contains(body)) {
            return;
        }
        answers_.normal = -flight_.entry;
        answers_.surface = Surface::body;
        if (hook_points_of(arena_, body).has(HookPoint::on_shot)) {
            run_creature_hooks(fight_, body, fight_.template find<Abilities>(body),
                               make_cue(HookPoint::on_shot, shot_.source.master()));
            remember_passing(shot_, body);
        }
        if (answers_.reflection) {
            be_turned_by(body);
        } else if (!answers_.pierces && arena_.can_strike_at(shot_.source.side, flight_.ray.tile)) {
            outcome_.struck = body;
            if (passage == Passage::strikes) {
                run_hooks(HookPoint::on_hit_creature, body);
                strike(body);
                fold_answers(body);
            }
        }
    }

    void meet_wall() {
        if (++shot_.walls >= rules_.most_walls) {
            expire(Expiry::consumed);
            return;
        }
        const Offset step = flight_.ray.next_step();
        answers_.normal = *arena_.wall_face(flight_.ray.tile, step);
        answers_.surface = Surface::wall;
        Cue cue = make_cue(HookPoint::on_hit_wall, {});
        Ray rebound = flight_.ray;
        rebound.bounce(answers_.normal);
        cue.direction = rebound.direction;
        run_shot_hooks(fight_, cue);
        if (!answers_.reflection && answers_.pierces) {
            enter_next_tile(flight_, step);
        }
        fold_answers({});
    }

    void meet_mirror() {
        enter_next_tile(flight_, flight_.ray.next_step());
        const Offset before = flight_.ray.direction;
        const Offset after = mirrored(before, facing_of(arena_.map().at(flight_.ray.tile)));
        // Edge on, it slips past.
        if (after != before) {
            answers_.normal = offset_of(nearest_direction(after + -before));
            take_course(Ray::from(flight_.ray.tile, after), Surface::mirror, {});
        }
    }

    void run_out() {
        if (flight_.style == WeaponStyle::lob && arena_.can_strike_at(shot_.source.side, flight_.ray.tile)) {
            outcome_.struck = arena_.body_at(flight_.ray.tile);
            strike(outcome_.struck);
        }
        expire(Expiry::lifetime);
    }

    void expire(Expiry reason) {
        fight_.log_cause(event::Expired{entity_, reason, flight_.ray.position()});
        run_hooks(HookPoint::on_expire);
        outcome_.ended = true;
    }

    void run_hooks(HookPoint point, Entity other = {}) {
        if (hook_points_of(arena_, shot_).has(point)) {
            run_shot_hooks(fight_, make_cue(point, other));
        }
    }

    Cue make_cue(HookPoint point, Entity other) {
        Cue cue = cue_at(fight_, point, shot_.source, flight_.ray.tile);
        cue.other = other;
        cue.direction = came_by_.value_or(flight_.ray.direction);
        cue.shot = &answers_;
        return cue;
    }

    void strike(Entity victim) {
        // By the weapon, because an ordinary shot may have been hurried.
        const WeaponStyle style = fight_.content()[shot_.weapon].style;
        const bool travels = style == WeaponStyle::shot || style == WeaponStyle::lob;
        Assault assault{.source = shot_.source,
                        .delivery = travels ? Delivery::shot : Delivery::zap,
                        .damage = shot_.damage,
                        .victim = victim,
                        .direction = flight_.ray.direction,
                        .shot_entity = entity_,
                        .shot = &answers_};
        scale(assault.damage, {Fixed(shot_.multiplier - 1), Operation::more, {}, shot_.multiplied_by});
        resolve_assault(fight_, assault);
        if (shot_.source.captured) {
            fight_.commands().add(shot_.source.through(rules_.carom),
                                  command::Emit{rules_.warning, flight_.ray.tile, rules_.warning_radius});
        }
    }

    void scale(Damage& damage, const Modifier& modifier) const {
        if (!add_modifier(damage, modifier)) {
            fight_.log_overflow(event::Limit::modifiers, modifier.reason);
        }
    }

    void fold_answers(Entity struck) {
        if (!answers_.reflection && !answers_.pierces) {
            expire(Expiry::consumed);
            return;
        }
        remember_passing(shot_, struck);
        if (answers_.reflection) {
            take_course(*answers_.reflection, answers_.surface, struck);
        }
    }

    // The carom rule: a shot that a creature turns joins that creature's side, and gains its runes once.
    void be_turned_by(Entity turner) {
        if (arena_.side_of(turner) != shot_.source.side) {
            change_sides(turner);
        }
        if (!shot_.turned_by.contains(turner)) {
            take_gifts_of(turner);
        }
        if constexpr (std::same_as<Fight, Combat>) {
            if (const std::optional<std::size_t> place = piece_with_body(arena_.pieces(), turner)) {
                std::int32_t& count = fight_.template resource<Pieces>().owned[*place].shots_turned;
                count += count < std::numeric_limits<std::int32_t>::max() ? 1 : 0;
            }
        }
        if (answers_.scaling) {
            scale(shot_.damage, *answers_.scaling);
        }
        const Offset before = flight_.ray.direction;
        if (answers_.copies.empty()) {
            take_course(*answers_.reflection, Surface::spirit, turner);
            return;
        }
        // Which part carries on as the shot itself must make no difference, or a mirrored room would play
        // differently. So the hooks of the turn face the way that it came, and a part that bends is a copy
        // too.
        came_by_ = before;
        take_course(*answers_.reflection, Surface::spirit, turner);
        came_by_.reset();
        if (outcome_.ended) {
            return;
        }
        for (const Offset direction : answers_.copies) {
            NewShot copy = copy_shot(flight_, shot_, direction);
            Turning its_answers(copy.flight, copy.shot);
            count_turner(its_answers, before, turner);
            fight_.commands().add(arena_.source_of(turner, arena_.kind_of(turner).origin), copy);
        }
        if (reduced(flight_.ray.direction) != reduced(before)) {
            ++shot_.generation;
        }
    }

    void change_sides(Entity turner) {
        const Content& content = fight_.content();
        Source& source = shot_.source;
        source.side = arena_.side_of(turner);
        source.captor = source.side == shot_.fired_for ? Entity{} : turner;
        source.captured = source.side == content.hero_side && shot_.fired_for &&
                          content.harms(shot_.fired_for, source.side);
        if (!source.captured || std::exchange(shot_.ever_captured, true)) {
            return;
        }
        fight_.commands().add(
            source.through(rules_.carom),
            command::Grant{Resource::soul, rules_.capture_soul, flight_.ray.tile, Earning::capture});
        run_hooks(HookPoint::on_captured, turner);
    }

    void take_gifts_of(Entity turner) {
        if (!shot_.turned_by.push_back(turner)) {
            fight_.log_overflow(event::Limit::turners, arena_.kind_of(turner).origin);
            return;
        }
        flight_.range_left = std::max(flight_.range_left, to_units(rules_.turned_range));
        if (const Runes* runes = arena_.find<Runes>(turner)) {
            give_runes(fight_, shot_, runes->slots);
        }
        flight_.ticking = shot_has_hook(fight_.content(), shot_, HookPoint::on_tick);
    }

    // Only a change of direction counts, and each turner only once. Returns whether the shot has been sent
    // this way from here before, and so would only repeat itself.
    bool count_turner(Turning& turned, Offset before, Entity turner) {
        Shot& shot = turned.shot;
        const Ray& ray = turned.flight.ray;
        const auto cell = static_cast<std::uint32_t>(arena_.map().index(ray.tile));
        const auto exit =
            static_cast<std::uint8_t>(1U << static_cast<unsigned>(nearest_direction(ray.direction)));
        if (reduced(ray.direction) == reduced(before)) {
            return false;
        }
        if (Corner* known = shot.corners.find(&Corner::cell, cell)) {
            return (std::exchange(known->exits, known->exits | exit) & exit) != 0;
        }
        if (!shot.corners.push_back({cell, exit})) {
            fight_.log_overflow(event::Limit::turners, shot.source.origin);
            return false;
        }
        shot.source.turners = std::max(shot.source.turners, static_cast<std::uint8_t>(shot.corners.size()));
        raise_multiplier(shot, 1, rules_.carom);
        // So that whatever an adjustment earns is in that turn's forecast.
        hurry(turned.flight);
        if (hook_points_of(arena_, shot).has(HookPoint::on_routed)) {
            Cue cue = make_cue(HookPoint::on_routed, turner);
            cue.direction = came_by_.value_or(ray.direction);
            cue.shot = &turned;
            run_shot_hooks(fight_, cue);
        }
        return false;
    }

    void take_course(Ray course, Surface surface, Entity by) {
        const Point at = surface == Surface::wall ? flight_.ray.position() : course.position();
        // A course that starts from the tile's centre is charged for getting there, next tick if need be.
        if (course.travelled == 0) {
            const std::int32_t detour = distance_between(flight_.ray.position(), course.position());
            flight_.allowance -= detour;
            flight_.range_left = std::max(0, flight_.range_left - detour);
        }
        if (course.tile != flight_.ray.tile) {
            flight_.entry = course.tile - flight_.ray.tile;
            flight_.met = {};
        }
        const Offset before = std::exchange(flight_.ray, course).direction;
        if (reduced(before) != reduced(course.direction)) {
            shot_.pierced.clear();
        }
        if (surface == Surface::mirror || surface == Surface::spirit) {
            outcome_.turned = true;
            if (count_turner(answers_, before, by)) {
                expire(Expiry::lifetime);
                return;
            }
        }
        ++shot_.bounces;
        fight_.log_cause(event::Reflected{entity_, surface, by, shot_.source.side, at, course.direction,
                                          shot_.bounces, shot_.multiplier});
        if (shot_.bounces >= most_bounces) {
            expire(Expiry::lifetime);
        } else {
            run_hooks(HookPoint::on_turned, by);
        }
    }

    const Fight& fight_;
    const Arena& arena_;
    const RuleFigures& rules_;
    Entity entity_;
    Flight& flight_;
    Shot& shot_;
    Turning answers_;
    Encounter outcome_;
    std::optional<Offset> came_by_; // while a turner is splitting it
};

ContactTrace::State state_of(const Flight& flight, const Shot& shot) {
    return {shot.source.side, flight.ray.direction, shot.multiplier, shot.runes, shot.turned_by.size()};
}

} // namespace

Encounter meet(const Combat& combat, Entity shot, Flight& flight, Contact contact) {
    Shot& payload = combat.get<Shot>(shot);
    const Traced cause = combat.resume(Thread{Thread::Kind::flight, shot.index});
    const Traced traced = combat.note([&] {
        const Arena& arena = combat.arena();
        const Tile tile =
            flight.ray.tile +
            (contact == Contact::wall || contact == Contact::mirror ? flight.ray.next_step() : Offset{});
        return ContactTrace{shot,
                            payload.weapon,
                            reflect::name_of(contact),
                            tile,
                            contact == Contact::body ? arena.actor(arena.body_at(tile)) : Actor{},
                            state_of(flight, payload),
                            state_of(flight, payload)};
    });
    const Encounter encounter = ShotContact(combat, shot, flight, payload).meet(contact, Passage::strikes);
    if (auto* trace = traced.as<ContactTrace>()) {
        trace->after = state_of(flight, payload);
    }
    return encounter;
}

Encounter meet(const DryFight& fight, Flight& flight, Shot& shot, Contact contact, Passage passage) {
    return ShotContact(fight, {}, flight, shot).meet(contact, passage);
}

} // namespace carom
