#include "game/rules/assault.hpp"

#include "game/rules/damage.hpp"
#include "game/rules/death.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/dry_fight.hpp"

#include <concepts>
#include <utility>

namespace carom {
namespace {

void add_to_meter(Meters& meters, const Assault& assault) {
    const Source& source = assault.source;
    auto row = std::ranges::find_if(meters.rows, [&](const Meter& meter) {
        return meter.origin == source.origin && meter.creature == source.creature &&
               meter.side == source.side;
    });
    if (row == meters.rows.end()) {
        row = meters.rows.insert(row,
                                 {.creature = source.creature, .side = source.side, .origin = source.origin});
    }
    (assault.delivery == Delivery::status ? row->statuses : row->hits) += assault.wound.taken();
    row->overkill += assault.wound.overkill;
}

// One Assault on its way through the steps, in the real fight (Combat) or in a DryFight.
template <class Fight>
class Resolution {
public:
    Resolution(const Fight& fight, Assault& assault)
        : fight_(fight), arena_(fight.arena()), assault_(assault), victim_(arena_.actor(assault.victim)),
          attacker_(assault.source.master() == assault.victim ? Entity{} : assault.source.master()),
          first_command_(fight.commands().entries.size()), attack_points_(hook_points_of_attack()),
          victim_points_(hook_points_of(arena_, assault.victim)) {
        if (assault.direction == Offset{}) {
            const Body* attacker = arena_.find<Body>(attacker_);
            const bool apart = attacker != nullptr && attacker->tile != victim_.tile;
            assault.direction =
                apart ? victim_.tile - attacker->tile : offset_of(arena_.find<Body>(assault.victim)->facing);
        }
        if constexpr (is_real) {
            if (fight.tracing() || fight.template resource<EventLog>().explains) {
                breakdown_ = std::make_shared<Breakdown>();
            }
        }
    }

    void run_attack_hooks(HookPoint point) const {
        if (!attack_points_.has(point)) {
            return;
        }
        Cue cue = make_cue(point, assault_.victim, assault_.direction);
        if (assault_.shot != nullptr) {
            run_shot_hooks(fight_, cue);
        } else if (assault_.weapon) {
            react(fight_, fight_.content()[assault_.weapon].behaviour, cue);
        }
        // A creature's `on_hit` belongs to its attacks, not to the poison or thorns that outlast them.
        if (point != HookPoint::on_hit || assault_.direct()) {
            InlineVector<Entity, decltype(Shot::turned_by)::capacity + 1> attackers;
            each_attacker([&](Entity attacker) { attackers.push_back(attacker); });
            for (const Entity attacker : attackers) {
                run_creature_hooks(fight_, attacker, fight_.template find<Abilities>(attacker), cue,
                                   attackers);
            }
        }
    }

    void run_victim_hooks(HookPoint point) const {
        if (victim_points_.has(point)) {
            run_creature_hooks(fight_, assault_.victim, fight_.template find<Abilities>(assault_.victim),
                               make_cue(point, attacker_, -assault_.direction));
        }
    }

    void take_damage() {
        const bool invulnerable = arena_.has_trait(assault_.victim, Trait::invulnerable);
        const bool lingering = assault_.delivery == Delivery::status;
        Shield* shield = lingering ? nullptr : fight_.template find<Shield>(assault_.victim);
        const Armour armour = lingering ? Armour{} : arena_.armour_of(assault_.victim);
        Health& health = *fight_.template find<Health>(assault_.victim);

        const Fixed total =
            total_damage(assault_.damage, arena_.find<Resistances>(assault_.victim), breakdown_.get());
        const Fixed notch = least_hull(health);
        assault_.wound = invulnerable
                             ? Wound{.total = total}
                             : divide_wound(total, shield, armour, {health.hull - notch, health.max_hull});
        const Fixed past_the_notch = notch > Fixed() ? std::exchange(assault_.wound.overkill, {}) : Fixed();
        assault_.wound.armour += past_the_notch;
        health.hull -= assault_.wound.hull;
        if (const CreatureId next = fight_.content()[victim_.creature].next_phase;
            next && health.hull <= Fixed()) {
            // It clings on until the command is carried out.
            health.hull = Fixed::from_raw(1);
            fight_.commands().add(assault_.source, command::Become{.who = assault_.victim,
                                                                   .from = victim_.creature,
                                                                   .kind = next,
                                                                   .ends_a_phase = true});
        }
        assault_.fatal = health.hull <= Fixed();
        if (shield != nullptr && !invulnerable && total > Fixed()) {
            shield->charge -= assault_.wound.shield;
            shield->regen_at = fight_.now() + turns(fight_.content().rules.shield_delay_turns);
        }
        if (breakdown_) {
            breakdown_->damage = assault_.damage;
            breakdown_->wound = assault_.wound;
            breakdown_->invulnerable = invulnerable;
            breakdown_->past_the_notch = past_the_notch;
        }
        report();
    }

    void handle_kill() const {
        if (assault_.fatal) {
            const bool unowned = !assault_.source.side;
            kill(fight_, assault_.victim, unowned ? DeathCause::environment : DeathCause::combat,
                 assault_.source);
            run_attack_hooks(HookPoint::on_kill);
        }
    }

    void run_hurt_hooks() const {
        if (!assault_.fatal && assault_.wound.taken() > Fixed()) {
            run_victim_hooks(HookPoint::on_hurt);
        }
    }

    [[nodiscard]] AssaultTrace trace() const {
        AssaultTrace trace{assault_.source, assault_.delivery, victim_, assault_.shot_entity,
                           assault_.weapon};
        if (assault_.shot != nullptr) {
            trace.weapon = assault_.shot->shot.weapon;
            trace.runes = assault_.shot->shot.runes;
            trace.multiplier = assault_.shot->shot.multiplier;
        }
        each_attacker([&](Entity attacker) {
            if (arena_.find<Creature>(attacker) != nullptr) {
                trace.attackers.push_back(arena_.actor(attacker));
            }
        });
        trace.breakdown = breakdown_;
        return trace;
    }

private:
    static constexpr bool is_real = std::same_as<Fight, Combat>;

    // A wound stops at the next notch. At a notch the hull holds until the status that is its answer has been
    // applied, or the burst of the very shot that brought it there would carry it past.
    [[nodiscard]] Fixed least_hull(const Health& health) const {
        const int notches = fight_.content()[victim_.creature].notches;
        const auto is_its_answer = [&](const Commands::Entry& entry) {
            return !entry.done && std::holds_alternative<command::ApplyStatus>(entry.command) &&
                   entry.source.owner == assault_.victim && !entry.source.captor;
        };
        const bool holds =
            notches > 0 &&
            notch_below({health.hull + Fixed::from_raw(1), health.max_hull}, notches) == health.hull &&
            std::ranges::any_of(std::span(fight_.commands().entries).first(first_command_), is_its_answer);
        return holds ? health.hull : notch_below(health, notches);
    }

    // Whoever the attack works for, and then those on its side who have turned the shot.
    template <class Visit>
    void each_attacker(Visit visit) const {
        visit(attacker_);
        if (assault_.shot == nullptr) {
            return;
        }
        for (const Entity turner : assault_.shot->shot.turned_by) {
            if (turner != attacker_ && arena_.living(turner) &&
                arena_.side_of(turner) == assault_.source.side) {
                visit(turner);
            }
        }
    }

    [[nodiscard]] HookPoints hook_points_of_attack() const {
        HookPoints points;
        each_attacker([&](Entity attacker) { points = points | hook_points_of(arena_, attacker); });
        if (assault_.shot != nullptr) {
            return points | hook_points_of(arena_, assault_.shot->shot);
        }
        return assault_.weapon ? points | fight_.content()[assault_.weapon].behaviour.points : points;
    }

    [[nodiscard]] Cue make_cue(HookPoint point, Entity other, Offset direction) const {
        Cue cue = cue_at(fight_, point, assault_.source, victim_.tile);
        cue.other = other;
        cue.direction = direction;
        cue.delivery = Delivery::retort;
        cue.assault = &assault_;
        cue.shot = assault_.shot;
        return cue;
    }

    void report() const {
        const bool got_through = assault_.wound.taken() > Fixed();
        if (got_through) {
            fight_.log_cause(event::Wounded{victim_, assault_.source, assault_.delivery, assault_.shot_entity,
                                            assault_.wound});
        } else if (!assault_.damage.modifiers.empty()) {
            fight_.log_cause(event::Blocked{victim_, assault_.source});
        } else {
            return;
        }
        if constexpr (is_real) {
            fight_.template resource<EventLog>().events.back().breakdown = breakdown_;
            if (got_through && assault_.source.master() != assault_.victim) {
                add_to_meter(fight_.template resource<Meters>(), assault_);
            }
        }
        // Steps 2 and 3 ran before there was an event to blame.
        Commands& commands = fight_.commands();
        for (std::size_t index = first_command_; index < commands.entries.size(); ++index) {
            commands.entries[index].added_in.cause = commands.context.cause;
        }
    }

    const Fight& fight_;
    const Arena& arena_;
    Assault& assault_;
    Actor victim_;
    Entity attacker_; // none if the victim is harming itself, which is no attack of its own
    std::size_t first_command_;
    // Hooks give abilities, statuses and runes only by command, so these hold for all seven steps.
    HookPoints attack_points_;
    HookPoints victim_points_;

    std::shared_ptr<Breakdown> breakdown_;
};

template <class Fight>
void resolve(const Fight& fight, Assault& assault) {
    if (!fight.arena().living(assault.victim)) {
        return;
    }
    // A limit can only keep an Assault from beginning.
    Commands::Context& context = fight.commands().context;
    if ((context.wave > 0 || fight.is_exhausted()) && !fight.may_go_on(assault.source.origin)) {
        return;
    }
    context.in_assault = true;
    Resolution resolution(fight, assault);
    const Traced traced = fight.note([&] { return resolution.trace(); });
    const auto step = [&](int number, auto act) {
        const Traced traced_step = fight.note([&] { return AssaultStepTrace{number}; });
        act();
    };
    step(1, [] {}); // The attack and its victim are tagged.
    step(2, [&] { resolution.run_attack_hooks(HookPoint::on_hit); });
    step(3, [&] { resolution.run_victim_hooks(HookPoint::on_struck); });
    step(4, [&] { resolution.take_damage(); });
    step(5, [&] { resolution.handle_kill(); });
    step(6, [&] { resolution.run_attack_hooks(HookPoint::on_dealt); });
    step(7, [&] { resolution.run_hurt_hooks(); });
    if (auto* trace = traced.as<AssaultTrace>()) {
        trace->fatal = assault.fatal;
    }
    context.in_assault = false;
}

} // namespace

void resolve_assault(const Combat& combat, Assault& assault) {
    resolve(combat, assault);
}

void resolve_assault(const DryFight& fight, Assault& assault) {
    resolve(fight, assault);
}

} // namespace carom
