#include "game/rules/assault.hpp"

#include "game/rules/damage.hpp"
#include "game/rules/death.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/statuses.hpp"

namespace carom {
namespace {

// One Assault on its way through the steps.
class Resolution {
public:
    Resolution(const Combat& combat, Assault& assault)
        : combat_(combat), assault_(assault), victim_(combat.arena().actor(assault.victim)),
          first_command_(combat.commands().entries.size()), trace_(combat.trace()),
          first_hook_(trace_ != nullptr ? trace_->hooks.size() : 0), attack_points_(hook_points_of_attack()),
          victim_points_(hook_points_of(combat.arena(), assault.victim)) {
        if (assault.direction == Offset{}) {
            const Body* attacker = combat.find<Body>(assault.source.owner);
            const bool apart = attacker != nullptr && attacker->tile != victim_.tile;
            assault.direction = apart ? victim_.tile - attacker->tile : Offset{1, 0};
        }
    }

    void run_attack_hooks(HookPoint point) const {
        if (attack_points_.has(point)) {
            cue_the_attack(make_cue(point, assault_.victim, assault_.direction));
        }
    }

    void run_victim_hooks(HookPoint point) const {
        if (victim_points_.has(point)) {
            run_creature_hooks(combat_, assault_.victim,
                               make_cue(point, assault_.source.owner, -assault_.direction));
        }
    }

    void take_damage() {
        if (trace_ != nullptr || combat_.resource<EventLog>().explains) {
            breakdown_ = std::make_shared<Breakdown>(Breakdown{.damage = assault_.damage});
        }
        const bool invulnerable = combat_.arena().has_trait(assault_.victim, Trait::invulnerable);
        const bool lingering = assault_.delivery == Delivery::status;
        Shield* shield = lingering ? nullptr : combat_.find<Shield>(assault_.victim);
        const std::optional<Armour> worn = lingering ? std::nullopt : armour_of(combat_, assault_.victim);
        const Armour* armour = worn ? &*worn : nullptr;
        Health& health = combat_.get<Health>(assault_.victim);

        const Fixed total =
            total_damage(assault_.damage, combat_.find<Resistances>(assault_.victim), breakdown_.get());
        assault_.wound = invulnerable ? Wound{.total = total}
                                      : divide_wound(total, shield, armour, health,
                                                     combat_.arena().by_law(&LawDef::whole_numbers));
        health.hull -= assault_.wound.hull;
        if (const CreatureId next = combat_.content()[victim_.creature].next_phase;
            next && health.hull <= Fixed()) {
            // It clings on until the command is carried out.
            health.hull = Fixed::from_raw(1);
            combat_.commands().add(assault_.source, command::Become{assault_.victim, victim_.creature, next});
        }
        assault_.fatal = health.hull <= Fixed();
        if (shield != nullptr && !invulnerable && total > Fixed()) {
            shield->charge -= assault_.wound.shield;
            shield->regen_at = combat_.now() + turns(combat_.content().rules.shield_delay_turns);
        }
        if (breakdown_) {
            breakdown_->wound = assault_.wound;
            breakdown_->invulnerable = invulnerable;
        }
        report();
    }

    void handle_kill() const {
        if (assault_.fatal) {
            const bool unowned = !assault_.source.side;
            kill(combat_, assault_.victim, unowned ? DeathCause::environment : DeathCause::combat,
                 assault_.source);
            run_attack_hooks(HookPoint::on_kill);
        }
    }

    [[nodiscard]] bool victim_was_hurt() const { return !assault_.fatal && assault_.wound.taken() > Fixed(); }

    void leave_trace() const {
        if (trace_ != nullptr) {
            const auto first_hook = trace_->hooks.begin() + static_cast<std::ptrdiff_t>(first_hook_);
            trace_->assaults.push_back({combat_.now(),
                                        assault_.source,
                                        assault_.delivery,
                                        victim_,
                                        combat_.commands().context.wave,
                                        combat_.commands().chain(),
                                        {first_hook, trace_->hooks.end()},
                                        *breakdown_,
                                        assault_.fatal});
        }
    }

private:
    [[nodiscard]] HookPoints hook_points_of_attack() const {
        const HookPoints owners = hook_points_of(combat_.arena(), assault_.source.owner);
        if (assault_.shot != nullptr) {
            return owners | hook_points_of(combat_.arena(), assault_.shot->shot);
        }
        return assault_.weapon ? owners | combat_.content()[assault_.weapon].behaviour.points : owners;
    }

    void cue_the_attack(const Cue& cue) const {
        if (assault_.shot != nullptr) {
            run_shot_hooks(combat_, cue);
        } else if (assault_.weapon) {
            Cue blow = cue;
            react(combat_, combat_.content()[assault_.weapon].behaviour, blow);
        }
        // A creature's `on_hit` belongs to its attacks, not to the poison or thorns that outlast them.
        if (cue.point != HookPoint::on_hit || assault_.direct()) {
            run_creature_hooks(combat_, assault_.source.owner, cue);
        }
    }

    [[nodiscard]] Cue make_cue(HookPoint point, Entity other, Offset direction) const {
        Cue cue = cue_at(combat_, point, assault_.source, victim_.tile);
        cue.other = other;
        cue.direction = direction;
        cue.delivery = Delivery::retort;
        cue.assault = &assault_;
        cue.shot = assault_.shot;
        return cue;
    }

    void report() const {
        if (assault_.wound.taken() > Fixed()) {
            combat_.log_cause(event::Wounded{victim_, assault_.source, assault_.delivery,
                                             assault_.shot_entity, assault_.wound});
            add_to_meter();
        } else if (!assault_.damage.modifiers.empty()) {
            combat_.log_cause(event::Blocked{victim_, assault_.source});
        } else {
            return;
        }
        combat_.resource<EventLog>().events.back().breakdown = breakdown_;
        // Steps 2 and 3 ran before there was an event to blame.
        Commands& commands = combat_.commands();
        for (std::size_t index = first_command_; index < commands.entries.size(); ++index) {
            commands.entries[index].added_in.cause = commands.context.cause;
        }
    }

    void add_to_meter() const {
        const Source& source = assault_.source;
        std::vector<Meter>& rows = combat_.resource<Meters>().rows;
        auto row = std::ranges::find_if(rows, [&](const Meter& meter) {
            return meter.origin == source.origin && meter.creature == source.creature &&
                   meter.side == source.side;
        });
        if (row == rows.end()) {
            row =
                rows.insert(row, {.creature = source.creature, .side = source.side, .origin = source.origin});
        }
        (assault_.delivery == Delivery::status ? row->statuses : row->hits) += assault_.wound.taken();
        row->overkill += assault_.wound.overkill;
    }

    const Combat& combat_;
    Assault& assault_;
    Actor victim_;
    std::size_t first_command_;
    Trace* trace_;
    std::size_t first_hook_;
    // Hooks give abilities, statuses and runes only by command, so these hold for all seven steps.
    HookPoints attack_points_;
    HookPoints victim_points_;
    std::shared_ptr<Breakdown> breakdown_;
};

} // namespace

void resolve_assault(const Combat& combat, Assault& assault) {
    if (!combat.arena().living(assault.victim)) {
        return;
    }
    Resolution resolution(combat, assault);            // 1
    resolution.run_attack_hooks(HookPoint::on_hit);    // 2
    resolution.run_victim_hooks(HookPoint::on_struck); // 3
    resolution.take_damage();                          // 4
    resolution.handle_kill();                          // 5
    resolution.run_attack_hooks(HookPoint::on_dealt);  // 6
    if (resolution.victim_was_hurt()) {
        resolution.run_victim_hooks(HookPoint::on_hurt); // 7
    }
    resolution.leave_trace();
}

} // namespace carom
