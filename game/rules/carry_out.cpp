#include "game/rules/carry_out.hpp"

#include "game/rules/assault.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/damage.hpp"
#include "game/rules/death.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/displace.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/shots.hpp"
#include "game/rules/statuses.hpp"

namespace carom {
namespace {

struct CommandRunner {
    const Combat& combat;
    const Source& source;

    void operator()(const command::SpawnShot& order) const {
        if (combat.is_busy()) {
            combat.log_overflow(event::Limit::commands, source.origin);
        } else {
            launch(combat, combat.commands().shots[order.index]);
        }
    }
    void operator()(const command::SpawnPool& order) const { spill_pool(combat, order, source); }
    void operator()(const command::Displace& order) const { displace(combat, order, source); }
    void operator()(const command::ApplyStatus& order) const { apply_status(combat, order, source); }
    void operator()(const command::RemoveStatus& order) const {
        remove_status(combat, order.who, order.status);
    }
    void operator()(const command::Despawn& order) const {
        vanish(combat, order.who, combat.commands().context.cause);
    }
    void operator()(const command::Replicate& order) const { replicate(combat, order); }
    void operator()(const command::Detonate& order) const { detonate_at(combat, order.tile); }
    void operator()(const command::Polymorph& order) const { polymorph(combat, order.who); }
    void operator()(const command::Cancel& order) const { cancel(combat, order.who); }
    void operator()(const command::RaiseMirror& order) const { raise_mirror(combat, order.tile); }

    void operator()(const command::RunEffect& order) const { run_waiting_effect(combat, order, source); }
    void operator()(const command::Become& order) const { become(combat, order); }
    void operator()(const command::SetWall& order) const { set_wall(combat, order.tile, order.raised); }

    void operator()(const command::ChangeAbility& order) const {
        if (combat.arena().living(order.who)) {
            const Role role = combat.arena().kind_of(order.who).role;
            apply_boon(combat, order.who,
                       order.tier > 0 ? Boon{.role = role,
                                             .ability = order.ability,
                                             .tier = static_cast<std::uint8_t>(order.tier)}
                                      : Boon{.role = role, .loses = order.ability});
        }
    }

    void operator()(const command::Progress& order) const {
        Goals& goals = combat.resource<Goals>();
        if (GoalProgress& progress = order.side ? goals.side : goals.main;
            progress.goal && !progress.spoiled) {
            constexpr int most = 1'000'000;
            progress.done = std::min(progress.done + order.amount, most);
            progress.spoiled = order.amount == 0;
            combat.log(event::Progressed{order.tile, order.side, progress.done, progress.spoiled});
        }
    }

    void operator()(const command::Delay& order) const {
        std::vector<DelayedReaction>& waiting = combat.resource<DelayedReactions>().waiting;
        if (waiting.size() < most_shots(combat.arena().map())) {
            waiting.push_back(order.reaction);
        } else {
            combat.log_overflow(event::Limit::commands, source.origin);
        }
    }

    void operator()(const command::TurnGlass& order) const {
        const Entity pane = combat.arena().body_at(order.tile);
        if (pane && combat.arena().is_pane(pane)) {
            Direction& facing = combat.get<Body>(pane).facing;
            facing = nearest_direction(rotated(offset_of(facing), 90));
            combat.log(event::Adjusted{AdjustKind::turn, pane, order.tile, order.tile, facing, false});
        } else if (is_mirror(combat.arena().map().at(order.tile))) {
            raise_mirror(combat, order.tile);
            combat.log(event::Adjusted{AdjustKind::turn,
                                       {},
                                       order.tile,
                                       order.tile,
                                       facing_of(combat.arena().map().at(order.tile)),
                                       false});
        }
    }

    void operator()(const command::Smash& order) const {
        if (combat.arena().living(order.pane)) {
            smash_pane(combat, order.pane, source.master());
        }
    }

    void operator()(const command::SpawnCreature& order) const {
        if (const std::optional<Tile> tile = room_near(combat, order.near)) {
            spawn_creature(combat, {.kind = order.creature,
                                    .tile = *tile,
                                    .facing = order.facing,
                                    .side = source.side,
                                    .delay = one_turn,
                                    .lifespan = order.lifespan});
        }
    }

    // Armed from the next tick, or a trap that lays traps could go off for ever.
    void operator()(const command::LayTrap& order) const {
        lay_trap(combat, order.trap, order.tile, source, combat.now() + Ticks{1});
    }

    void operator()(const command::Animate& order) const {
        combat.log(event::Animated{order.animation, order.tile, order.radius, source});
    }

    void operator()(const command::Harm& order) const {
        Assault assault{.source = source,
                        .delivery = order.delivery,
                        .damage = flat_damage({&order.amount, 1}, source.origin),
                        .victim = order.victim,
                        .direction = order.direction};
        resolve_assault(combat, assault);
    }

    void operator()(const command::Heal& order) const {
        if (!combat.arena().living(order.who)) {
            return;
        }
        Health& health = combat.get<Health>(order.who);
        const Fixed hull = std::clamp(rounded(order.hull), Fixed(), health.max_hull - health.hull);
        health.hull += hull;
        Fixed charge;
        if (const Fixed given = rounded(order.shield); given > Fixed()) {
            Shield* present = combat.find<Shield>(order.who);
            Shield& shield = present != nullptr ? *present : combat.add(order.who, Shield{});
            shield.max_charge = std::max(shield.max_charge, given);
            charge = std::min(given, shield.max_charge - shield.charge);
            shield.charge += charge;
        }
        if (hull + charge > Fixed()) {
            combat.log(event::Healed{combat.arena().actor(order.who), hull, charge});
        }
    }

    void operator()(const command::Kill& order) const {
        if (combat.arena().living(order.who)) {
            kill(combat, order.who, order.cause, source);
        }
    }

    void operator()(const command::Grant& order) const {
        if (const int change = combat.resource<Purse>().add(order.resource, order.amount); change != 0) {
            combat.log(event::Granted{order.tile, order.resource, change, order.why, source.origin});
        }
    }

    void operator()(const command::Steal& order) const {
        if (!combat.arena().living(order.thief)) {
            return;
        }
        if (const int change = combat.resource<Purse>().add(order.resource, -order.amount); change < 0) {
            Loot* present = combat.find<Loot>(order.thief);
            Loot& loot = present != nullptr ? *present : combat.add(order.thief, Loot{});
            std::int32_t& held = loot.amounts[static_cast<std::size_t>(order.resource)];
            held = std::min(held, 1'000'000'000) - change;
            combat.log(
                event::Granted{combat.arena().tile_of(order.thief), order.resource, change, Earning::theft});
        }
    }

    void operator()(const command::Emit& order) const {
        combat.log_cause(event::Signalled{order.signal, order.tile});
        combat.arena().each_body_within(order.tile, order.radius, [&](Entity hearer, Tile) {
            if (hearer != source.master() &&
                hook_points_of(combat.arena(), hearer).has(HookPoint::on_signal)) {
                Cue cue = cue_for(combat, HookPoint::on_signal, hearer);
                cue.other = source.master();
                cue.signal = order.signal;
                run_creature_hooks(combat, hearer, cue);
            }
        });
    }
};

} // namespace

void carry_out(const Combat& combat, const Command& command, const Source& source) {
    const Traced traced = combat.note([&] {
        return CommandTrace{std::visit([](const auto& order) { return order.name; }, command), source.origin,
                            combat.commands().context.wave};
    });
    std::visit(CommandRunner{combat, source}, command);
}

} // namespace carom
