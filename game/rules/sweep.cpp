#include "game/rules/sweep.hpp"

#include "game/rules/assault.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/glide.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/panes.hpp"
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

// One contact of one shot. Its references last until commands run or the shot expires.
class ShotContact {
public:
    ShotContact(const Combat& combat, Entity entity, Flight& flight)
        : combat_(combat), entity_(entity), flight_(flight), shot_(combat.get<Shot>(entity)),
          answers_(flight_, shot_) {}

    [[nodiscard]] Offset normal() const { return answers_.normal; }

    void run_hooks(HookPoint point, Entity other = {}) {
        if (hook_points_of(combat_.arena(), shot_).has(point)) {
            run_shot_hooks(combat_, make_cue(point, other));
        }
    }

    void meet_body() {
        const Entity body = combat_.arena().body_at(flight_.ray.tile);
        flight_.met = body;
        if (combat_.arena().has_trait(body, Trait::hidden)) {
            return;
        }
        answers_.normal = -flight_.entry;
        answers_.surface = Surface::body;
        if (hook_points_of(combat_.arena(), body).has(HookPoint::on_shot)) {
            run_creature_hooks(combat_, body, make_cue(HookPoint::on_shot, shot_.source.owner));
        }
        if (answers_.reflection) {
            be_turned_by(body);
        } else if (!answers_.pierces &&
                   combat_.content().harms(shot_.source.side, combat_.arena().side_at(flight_.ray.tile)) &&
                   !combat_.arena().is_pane(body)) {
            run_hooks(HookPoint::on_hit_creature, body);
            strike(body);
            fold_answers(body);
        }
    }

    void meet_wall() {
        const Offset step = flight_.ray.next_step();
        answers_.normal = *combat_.arena().wall_face(flight_.ray.tile, step);
        answers_.surface = Surface::wall;
        Cue cue = make_cue(HookPoint::on_hit_wall, {});
        Ray rebound = flight_.ray;
        rebound.bounce(answers_.normal);
        cue.direction = rebound.direction;
        run_shot_hooks(combat_, cue);
        if (!answers_.reflection && answers_.pierces) {
            enter_next_tile(flight_, step);
        }
        fold_answers({});
    }

    void meet_mirror() {
        enter_next_tile(flight_, flight_.ray.next_step());
        const Offset before = flight_.ray.direction;
        const Offset after = mirrored(before, facing_of(combat_.arena().map().at(flight_.ray.tile)));
        // Edge on, it slips past.
        if (after != before) {
            answers_.normal = offset_of(nearest_direction(after + -before));
            take_course(Ray::from(flight_.ray.tile, after), Surface::mirror, {});
        }
    }

    void run_out() {
        if (flight_.style != WeaponStyle::lob) {
            expire(Expiry::lifetime);
            return;
        }
        const Tile tile = flight_.ray.tile;
        if (const Entity body = combat_.arena().body_at(tile);
            body && combat_.arena().can_strike(shot_.source.side, body)) {
            strike(body);
        }
        expire(Expiry::lifetime);
        detonate_at(combat_, tile);
    }

    void expire(Expiry reason) {
        combat_.log_cause(event::Expired{entity_, reason, flight_.ray.position()});
        run_hooks(HookPoint::on_expire);
        combat_.destroy(entity_);
    }

private:
    Cue make_cue(HookPoint point, Entity other) {
        Cue cue = cue_at(combat_, point, shot_.source, flight_.ray.tile);
        cue.other = other;
        cue.direction = flight_.ray.direction;
        cue.shot = &answers_;
        return cue;
    }

    void strike(Entity victim) {
        // By the weapon, because an ordinary shot may have been hurried.
        const WeaponStyle style = combat_.content()[shot_.weapon].style;
        const bool travels = style == WeaponStyle::shot || style == WeaponStyle::lob;
        Assault assault{.source = shot_.source,
                        .delivery = travels ? Delivery::shot : Delivery::zap,
                        .damage = shot_.damage,
                        .victim = victim,
                        .direction = flight_.ray.direction,
                        .shot_entity = entity_,
                        .shot = &answers_};
        const Modifier multiplier{Fixed(shot_.multiplier - 1), Operation::more, {}, shot_.multiplied_by};
        if (!add_modifier(assault.damage, multiplier)) {
            combat_.log_overflow(event::Limit::modifiers);
        }
        resolve_assault(combat_, assault);
    }

    void fold_answers(Entity struck) {
        if (answers_.reflection) {
            take_course(*answers_.reflection, answers_.surface, struck);
        } else if (!answers_.pierces) {
            expire(Expiry::consumed);
        }
    }

    // The carom rule: a shot that a creature turns becomes that creature's, and gains its runes once.
    void be_turned_by(Entity turner) {
        const Actor owner = combat_.arena().actor(turner);
        shot_.source.owner = turner;
        shot_.source.creature = owner.creature;
        shot_.source.side = owner.side;
        if (shot_.from_a_foe && !shot_.source.captured && owner.side == combat_.content().hero_side) {
            shot_.source.captured = true;
            // A pane has the hero's hand in it, so what it captures gains the runes of the spark.
            if (const Runes* runes = combat_.find<Runes>(combat_.arena().party().hero);
                runes != nullptr && combat_.arena().is_pane(turner)) {
                give_runes(combat_, shot_, runes->slots);
            }
            run_hooks(HookPoint::on_captured, turner);
        }
        if (!shot_.turned_by.contains(turner)) {
            take_gifts_of(turner);
        }
        if (answers_.scaling && !add_modifier(shot_.damage, *answers_.scaling)) {
            combat_.log_overflow(event::Limit::modifiers);
        }
        const Offset before = flight_.ray.direction;
        if (take_course(*answers_.reflection, Surface::spirit, turner) && may_copy(combat_.arena(), shot_)) {
            for (const Offset direction : answers_.copies) {
                NewShot copy = copy_shot(flight_, shot_, direction);
                Turning its_answers(copy.flight, copy.shot);
                count_turner(its_answers, before, turner);
                combat_.commands().add(copy);
            }
        }
    }

    // Only a change of direction counts, and each turner only once, so a loop adds nothing.
    void count_turner(Turning& turned, Offset before, Entity turner) {
        Shot& shot = turned.shot;
        const Ray& ray = turned.flight.ray;
        const auto cell = static_cast<std::uint32_t>(combat_.arena().map().index(ray.tile));
        if (reduced(ray.direction) == reduced(before) || shot.routed_at.contains(cell)) {
            return;
        }
        if (!shot.routed_at.push_back(cell)) {
            combat_.log_overflow(event::Limit::turners);
            return;
        }
        shot.source.turners = std::max(shot.source.turners, static_cast<std::uint8_t>(shot.routed_at.size()));
        Cue cue = make_cue(HookPoint::on_routed, turner);
        cue.direction = ray.direction;
        cue.shot = &turned;
        run_shot_hooks(combat_, cue);
    }

    void take_gifts_of(Entity turner) {
        if (!shot_.turned_by.push_back(turner)) {
            combat_.log_overflow(event::Limit::turners);
            return;
        }
        const Content& content = combat_.content();
        flight_.range_left = std::max(flight_.range_left, to_units(content.rules.turned_range));
        if (const Runes* runes = combat_.find<Runes>(turner)) {
            give_runes(combat_, shot_, runes->slots);
            flight_.ticking = shot_has_hook(content, shot_, HookPoint::on_tick);
        }
    }

    // Returns whether the shot is still there.
    bool take_course(Ray course, Surface surface, Entity by) {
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
        if (surface == Surface::mirror || surface == Surface::spirit) {
            count_turner(answers_, before, by);
        }
        ++shot_.bounces;
        combat_.log_cause(event::Reflected{entity_, surface, by, shot_.source.side, at, course.direction,
                                           shot_.bounces, shot_.multiplier});
        if (shot_.bounces >= most_bounces) {
            expire(Expiry::lifetime);
            return false;
        }
        run_hooks(HookPoint::on_turned, by);
        return true;
    }

    const Combat& combat_;
    Entity entity_;
    Flight& flight_;
    Shot& shot_;
    Turning answers_;
};

// Returns the normal of the face met, if any.
Offset meet(const Combat& combat, Entity shot, Flight& flight, Contact contact) {
    ShotContact meeting(combat, shot, flight);
    switch (contact) {
    case Contact::none:
        break;
    case Contact::body:
        meeting.meet_body();
        break;
    case Contact::wall:
        meeting.meet_wall();
        break;
    case Contact::mirror:
        meeting.meet_mirror();
        break;
    case Contact::edge:
        meeting.expire(Expiry::out_of_bounds);
        break;
    case Contact::spent:
        meeting.run_out();
        break;
    }
    return meeting.normal();
}

} // namespace

void sweep_shot(const Combat& combat, Entity shot) {
    Trace* trace = combat.trace();
    while (Flight* flight = combat.find<Flight>(shot)) {
        if (flight->style == WeaponStyle::instant) {
            flight->allowance = std::numeric_limits<std::int32_t>::max();
        }
        const Point from = trace != nullptr ? flight->ray.position() : Point{};
        const Contact contact = glide(*flight, combat.arena());
        const Point to = trace != nullptr ? flight->ray.position() : Point{};
        const Offset normal = contact == Contact::none ? Offset{} : meet(combat, shot, *flight, contact);
        if (trace != nullptr) {
            trace->sweeps.push_back({combat.now(), shot, from, to, normal});
        }
        if (contact == Contact::none) {
            return;
        }
        combat.run_commands();
    }
}

void run_tick_hooks(const CombatScope<Flight, Shot>& combat, Entity shot) {
    Turning flying(combat.get<Flight>(shot), combat.get<Shot>(shot));
    Cue cue = cue_at(combat, HookPoint::on_tick, flying.shot.source, flying.flight.ray.tile);
    cue.direction = flying.flight.ray.direction;
    cue.shot = &flying;
    run_shot_hooks(combat, cue);
}

} // namespace carom
